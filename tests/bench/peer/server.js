// A minimal Mia on boardgame.io. Usage: node server.js POSTGRES_URL|FOLDER. Prints its port.
const { Server, FlatFile } = require('boardgame.io/server');
const { INVALID_MOVE } = require('boardgame.io/core');
const { PostgresStore } = require('bgio-postgres');

const serverOnly = (move) => ({ move, client: false });

const Mia = {
  name: 'mia',
  disableUndo: true,
  setup: ({ ctx }) => ({
    dice: null, roller: null, claim: 0, claimer: null, round: 1,
    lives: Array(ctx.numPlayers).fill(100), // nobody goes out during a benchmark
  }),
  moves: {
    roll: serverOnly(({ G, playerID, random }) => {
      G.dice = random.D6(2);
      G.roller = playerID;
    }),
    claim: serverOnly(({ G, playerID, events }, value) => {
      if (G.roller !== playerID || !(value > G.claim)) return INVALID_MOVE;
      G.claim = value;
      G.claimer = playerID;
      events.endTurn();
    }),
    challenge: serverOnly(({ G, playerID }) => {
      if (!G.claim) return INVALID_MOVE;
      const actual = Math.max(...G.dice) * 10 + Math.min(...G.dice);
      G.lives[actual < G.claim ? G.claimer : playerID] -= 1;
      Object.assign(G, { dice: null, roller: null, claim: 0, claimer: null, round: G.round + 1 });
    }),
  },
  playerView: ({ G, playerID }) => (playerID === G.roller ? G : { ...G, dice: null }),
};

// As many connections as mia-api's two workers have, kept open while others take their turn.
const store = process.argv[2];
const db = store.startsWith('postgresql://')
  ? new PostgresStore(store, { logging: false, pool: { min: 16, max: 16 } })
  : new FlatFile({ dir: store });

// run() has no host option, but it hands `port` unchanged to net.Server.listen().
Server({ games: [Mia], db, origins: [] })
  .run({ port: { host: '127.0.0.1', port: 0 } })
  .then(({ appServer }) => console.log(appServer.address().port));
