"""Commas, linefeeds and impressiveness scores for Japanese drafts."""

import os

__version__ = "0.1.0"

# Read when onnxruntime is imported. Without it, onnxruntime stores a device id and reports to Microsoft.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
