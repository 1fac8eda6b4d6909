FROM mambaorg/micromamba:2-debian12-slim AS build
USER root
COPY . /src
RUN /src/scenelog package --output /tmp/scenelog.tar.gz \
    && mkdir /opt/scenelog \
    && tar -xzf /tmp/scenelog.tar.gz -C /opt/scenelog --strip-components=1 --no-same-owner

FROM debian:12-slim
RUN useradd --uid 1000 --create-home scenelog \
    && install --directory --owner scenelog /data /secrets /workspace
COPY --from=build /opt/scenelog /opt/scenelog
COPY deploy/entrypoint deploy/make-secrets /opt/scenelog/deploy/
ENV SCENELOG_DATA=/data PATH=/opt/scenelog/deploy:/opt/scenelog/bin:$PATH
USER 1000
WORKDIR /workspace
EXPOSE 7420
ENTRYPOINT ["/opt/scenelog/deploy/entrypoint"]
CMD ["serve"]
