"""The public contract: problems, strict input, and the OpenAPI and AsyncAPI files."""
