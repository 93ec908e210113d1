// The least that a list can be: a Fastify route that reads 20 rows by index, for anybody.
import fastify from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const app = fastify();
app.post('/rows', async () => {
  const { rows } = await pool.query(
    'select * from entries where member_id = $1 order by id desc limit 20',
    [1],
  );
  return { rows };
});
console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
