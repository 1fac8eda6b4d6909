FROM mambaorg/micromamba:2-debian12-slim AS build
USER root
ENV XDG_CACHE_HOME=/opt/cache
COPY . /opt/scenelog
RUN /opt/scenelog/scenelog --version && rm -rf /opt/scenelog/viewer/node_modules

FROM debian:12-slim
RUN useradd --uid 1000 --create-home scenelog \
    && install --directory --owner scenelog /data /secrets /workspace
COPY --from=build /opt/cache/scenelog /opt/cache/scenelog
COPY --from=build /opt/scenelog /opt/scenelog
ENV XDG_CACHE_HOME=/opt/cache SCENELOG_DATA=/data PATH=/opt/scenelog/deploy:$PATH
USER 1000
WORKDIR /workspace
EXPOSE 7420
ENTRYPOINT ["/opt/scenelog/deploy/entrypoint"]
CMD ["serve"]
