"""Whether the periods of an answer make one route."""
