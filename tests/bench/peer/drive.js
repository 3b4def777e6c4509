// The peer's players. Usage: node drive.js PORT MATCHES MOVES.
// Reads one command a line (prepare, play, leave) and answers each with one line of JSON.
const { once } = require('node:events');
const readline = require('node:readline');
const { setTimeout: sleep } = require('node:timers/promises');
const WebSocket = require('ws');

const [PORT, MATCHES, MOVES] = process.argv.slice(2).map(Number);
const SEATS = ['0', '1', '2', '3'];
const SCRIPT = [['roll'], ['claim', 43], ['roll'], ['claim', 54], ['challenge']];

async function lobby(route, body) {
  const response = await fetch(`http://127.0.0.1:${PORT}/games/mia/${route}`, {
    method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${route}: ${response.status}`);
  return response.json();
}

// One seat: a WebSocket speaking just enough socket.io. Resolves once synced.
async function connect(id, playerID, credentials) {
  const ws = new WebSocket(`ws://127.0.0.1:${PORT}/socket.io/?EIO=4&transport=websocket`);
  const send = (...event) => ws.send(`42/mia,${JSON.stringify(event)}`);
  ws.on('message', (data) => {
    const text = data.toString();
    if (text === '2') ws.send('3');
    else if (text[0] === '0') ws.send('40/mia,');
    else if (text.startsWith('40/mia,')) send('sync', id, playerID, credentials, SEATS.length);
    else if (text.startsWith('42/mia,')) {
      const [name, , payload] = JSON.parse(text.slice(7));
      ws.emit(`game:${name}`, payload);
    }
  });
  const [{ state }] = await once(ws, 'game:sync');
  return { ws, send, state, playerID, credentials };
}

async function newMatch() {
  const { matchID: id } = await lobby('create', { numPlayers: SEATS.length });
  const seats = [];
  for (const playerID of SEATS) {
    const joined = await lobby(`${id}/join`, { playerID, playerName: `Player ${playerID}` });
    seats.push(await connect(id, playerID, joined.playerCredentials));
    await sleep(50); // let the connection-status write land before the next join
  }
  return { id, seats, state: seats[0].state };
}

// A move is timed until the mover has the next state, which boardgame.io sends before it writes.
async function move(match) {
  const { _stateID, ctx } = match.state;
  const { ws, send, playerID, credentials } = match.seats[ctx.currentPlayer];
  const [type, ...args] = SCRIPT[_stateID % SCRIPT.length];
  const action = { type: 'MAKE_MOVE', payload: { type, args, playerID, credentials } };
  const began = performance.now();
  send('update', action, _stateID, match.id, playerID);
  match.state = await new Promise((resolve) => {
    ws.on('game:update', function seen(state) {
      if (state._stateID <= _stateID) return;
      ws.off('game:update', seen);
      resolve(state);
    });
  });
  return (performance.now() - began) / 1000;
}

let matches;
const commands = {
  async prepare() {
    // Staggered, so that joins do not race slow writes.
    const staggered = (_, i) => sleep(i * 25).then(newMatch);
    matches = await Promise.all(Array.from({ length: MATCHES }, staggered));
  },
  async play() {
    const latencies = [];
    const began = performance.now();
    await Promise.all(matches.map(async (match) => {
      for (let i = 0; i < MOVES; i++) latencies.push(await move(match));
    }));
    return { seconds: (performance.now() - began) / 1000, latencies };
  },
  leave() {
    matches.forEach((match) => match.seats.forEach((seat) => seat.ws.terminate()));
  },
};

readline.createInterface({ input: process.stdin })
  .on('line', async (name) => console.log(JSON.stringify((await commands[name]()) ?? null)))
  .on('close', () => process.exit());
