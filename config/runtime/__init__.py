"""The running process: its server, threads, Celery, probes, logs and metrics."""
