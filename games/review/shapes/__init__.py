"""The responses, each beside the function that builds it."""
