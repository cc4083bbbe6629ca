# From the repository's root: docker build -f deploy/Dockerfile -t arcade .
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
ENV GOTOOLCHAIN=auto
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETARCH
ARG VERSION=dev
RUN CGO_ENABLED=0 GOARCH=$TARGETARCH go build -trimpath -ldflags "-s -w -X arcade.host/arcade/internal/app.version=$VERSION" -o /out/arcade ./cmd/arcade \
 && GOARCH=$TARGETARCH deploy/notices >/out/NOTICES \
 && mkdir /out/data /out/tmp

FROM scratch
# The certificates are for a PostgreSQL server that is reached over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/arcade /usr/bin/arcade
COPY --from=build /src/LICENSE /out/NOTICES /usr/share/doc/arcade/
COPY --from=build --chown=65532:65532 /out/data /data
COPY --from=build --chown=65532:65532 /out/tmp /tmp
USER 65532:65532
ENV ARCADE_DATA=/data
VOLUME /data
EXPOSE 23234 8080
HEALTHCHECK --timeout=10s --start-period=1m CMD ["/usr/bin/arcade", "health"]
ENTRYPOINT ["/usr/bin/arcade"]
