"""The shapes of responses, for the OpenAPI file. The tests hold every response to them."""
