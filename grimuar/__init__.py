"""The site: settings, routes, accounts and the server."""
