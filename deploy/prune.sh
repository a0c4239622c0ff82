# A step of the Dockerfile: take out of /opt/durak what a running server never reads.
# Bytecode stays, or each process would compile it again at every start.
set -eu
cd /opt/durak/lib/python*/site-packages

pip uninstall --yes pip setuptools
find numba numpy -type d -name tests -prune -exec rm -r {} +
rm -r drf_spectacular_sidecar/static/drf_spectacular_sidecar/redoc  # /docs is Swagger UI

# Translations: their sources, and the languages that the server itself does not have.
find . -name '*.po' -delete
find . -path '*/locale/*/LC_MESSAGES' -prune | while read -r messages; do
    language=$(basename "$(dirname "$messages")")
    [ "$language" = en ] || [ -d "api_schema/locale/$language" ] || rm -r "$messages"
done

# These three have most of the symbols. `strip` can break a library that auditwheel has patched.
find cryptography llvmlite uvloop -name '*.so' -exec strip --strip-unneeded {} +
