# From the repository's root: docker build -f deploy/Dockerfile -t durak .
# Any Debian whose `python` is 3.11 or later, with its venv module, will do as the base.
ARG BASE=python:3.11-slim-bookworm
FROM ${BASE} AS build

RUN apt-get update && apt-get install --yes --no-install-recommends binutils
RUN python -m venv /opt/durak
ENV PATH=/opt/durak/bin:$PATH
WORKDIR /source
COPY requirements/ requirements/
RUN pip install --no-cache-dir --requirement requirements/run.txt
COPY . .
# "[push]" adds Firebase and "[sentry]" Sentry's SDK, at the versions that the tests run.
ARG EXTRAS=""
RUN pip install --no-cache-dir --constraint requirements/dev.txt ".${EXTRAS}"
RUN sh deploy/prune.sh

FROM ${BASE}

RUN useradd --uid 10001 --user-group --no-log-init --no-create-home durak \
    && install -d -o durak -g durak -m 700 /var/cache/durak /var/lib/durak
COPY --from=build /opt/durak /opt/durak
ENV PATH=/opt/durak/bin:$PATH \
    DURAK_DATA_DIR=/var/lib/durak \
    NUMBA_CACHE_DIR=/var/cache/durak \
    PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /var/lib/durak
# As the user who runs it, who can then read the cache, and rebuild it on another kind of CPU.
RUN durak warm

EXPOSE 8000
CMD ["durak", "serve", "--host", "0.0.0.0", "--port", "8000"]
