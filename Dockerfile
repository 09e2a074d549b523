# The tests run these steps without Docker, so each RUN uses relative paths.

# This image has the compiler that SQLite needs where there is no prebuilt one.
FROM node:22-bookworm AS build
WORKDIR /build/source
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm pack --ignore-scripts --loglevel=warn --pack-destination ..
WORKDIR /build/app
RUN echo '{"allowScripts": {"better-sqlite3": true}}' > package.json && npm install ../hoofbeat-*.tgz

FROM node:22-bookworm-slim
USER node
WORKDIR /home/node
COPY --from=build /build/app/node_modules node_modules
RUN mkdir -m 700 data
VOLUME /home/node/data
ENV HOST=0.0.0.0 PORT=8080
EXPOSE 8080
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "--v8-pool-size=0", "node_modules/hoofbeat/bin/hoofbeat.js"]
CMD ["serve"]
