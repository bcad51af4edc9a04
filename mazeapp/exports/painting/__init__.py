"""What the exports that paint a picture share."""
