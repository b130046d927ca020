FROM denoland/deno:debian-2.9.6

WORKDIR /app
COPY deno.json deno.lock ./
RUN deno install --frozen

COPY . .
RUN deno task build && mkdir /data && chown deno:deno /data && chown -R deno:deno "$DENO_DIR"

USER deno
ENV DATA_DIR=/data DENO_NO_UPDATE_CHECK=1
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["deno", "eval", "Deno.exit((await fetch(`http://127.0.0.1:${Deno.env.get('PORT') || 8000}/healthz`)).ok ? 0 : 1)"]
CMD ["/app/deploy/serve"]
