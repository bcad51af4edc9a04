"""The one pipeline for mazes in text: decode, split header from body, find cells, read symbols."""
