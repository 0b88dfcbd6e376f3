# The game's server, and nothing else. compose.yaml puts it behind HTTPS; docs/hosting.md says more.

FROM debian:12 AS build
WORKDIR /source
COPY . .
RUN scripts/build-download "linux-$(uname -m | sed s/aarch64/arm64/)" \
 && mkdir /download /empty \
 && tar --extract --file dist/sambiki_*.tar.gz --strip-components 1 --directory /download

FROM scratch
COPY --from=build /download /
COPY --from=build --chown=65534:65534 /empty /data
COPY --from=build --chown=65534:65534 /empty /tmp
USER 65534:65534
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/sambiki"]
CMD ["serve", "--data", "/data", "--host", "0.0.0.0"]
