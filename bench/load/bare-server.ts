// The baseline: a bare Fastify route that does one insert, as durable as a move.
import Fastify from "fastify";
import Sqlite from "libsql";

const file = new Sqlite(process.argv[2]);
file.exec("pragma journal_mode = wal; pragma synchronous = full; create table moves (body text)");
const insert = file.prepare("insert into moves values (?)");

const app = Fastify();
app.post("/moves", (request) => {
  insert.run([JSON.stringify(request.body)]);
  return { stored: true };
});
console.log(`running at ${await app.listen({ port: 0, host: "127.0.0.1" })}/`);
