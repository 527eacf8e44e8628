"""Web Push: notices through a browser's own push service."""
