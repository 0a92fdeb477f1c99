"""Files in and files out. Nothing here imports TensorFlow."""
