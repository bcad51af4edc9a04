"""The painters that the canvas and every exported picture share. No widgets here."""
