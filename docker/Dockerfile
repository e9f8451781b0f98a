# From the repository's root:
#   docker build -f docker/Dockerfile -t puzzled .
#   docker run --rm -p 8080:8080 puzzled
ARG BASE=debian:13-slim

# The packages come first, so that a change to the source does not install them again.
FROM ${BASE} AS build
WORKDIR /src
COPY scripts/setup.sh scripts/packages.txt scripts/
RUN scripts/setup.sh build
COPY . .
RUN make -j"$(nproc)" CFLAGS='-O2 -fstack-protector-strong -D_FORTIFY_SOURCE=2' \
    LDFLAGS='-s -Wl,-z,relro,-z,now' all

FROM ${BASE}
COPY scripts/setup.sh scripts/packages.txt /tmp/setup/
# Imports need iconv's modules, which come with libc6; the build fails on a base that lacks them.
# Large replies wait in /var/tmp, unless TMPDIR names another folder.
# A new volume at /data takes that folder's owner, so the server can keep its SQLite file there.
RUN /tmp/setup/setup.sh image \
    && iconv -f WINDOWS-1252 -t SHIFT_JIS </dev/null \
    && rm -rf /tmp/setup /var/lib/apt/lists/* /var/cache/apt/* \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin puzzled \
    && install -d -m 1777 /var/tmp \
    && install -d -o puzzled -g puzzled -m 700 /data
COPY docker/entrypoint.sh /usr/local/bin/puzzled-entrypoint
COPY docker/healthcheck.sh /usr/local/bin/puzzled-healthcheck
COPY --from=build /src/build/puzzled /src/build/puzzled-grade /usr/local/bin/

# A number, so that Kubernetes can tell that it is not root.
USER 10001
ENV PUZZLED_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s CMD ["puzzled-healthcheck"]
ENTRYPOINT ["puzzled-entrypoint"]
