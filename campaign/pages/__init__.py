"""What pages are built from: dialogs, forms and cached fragments."""
