"""The daemon: HTTP and WebSocket on the loopback address, around one worker thread."""
