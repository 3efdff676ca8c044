// A whole game on a canvas: a runner jumps over crates. The clouds drift by the frame, and the rest by delta time.
const canvas = document.getElementById("game");
const ctx = canvas.getContext("2d");
canvas.width = 800;
canvas.height = 400;

const GROUND = 340;
const GRAVITY = 2000;
const JUMP_SPEED = 720;
const WALK_SPEED = 240;
const SCROLL_SPEED = 260;

const keys = {};
let score = 0;
let best = Number(localStorage.getItem("best")) || 0;
let isOver = false;
let lastTime = 0;

class Runner {
  constructor() {
    this.x = 120;
    this.y = GROUND - 50;
    this.width = 32;
    this.height = 50;
    this.speedY = 0;
    this.lives = 3;
    this.safeTime = 0;
  }

  get isOnGround() {
    return this.y + this.height >= GROUND;
  }

  update(dt) {
    if (keys.ArrowLeft) this.x -= WALK_SPEED * dt;
    if (keys.ArrowRight) this.x += WALK_SPEED * dt;
    this.x = Math.max(0, Math.min(canvas.width - this.width, this.x));
    if (keys.Space && this.isOnGround) {
      this.speedY = -JUMP_SPEED;
    }
    this.speedY += GRAVITY * dt;
    this.y += this.speedY * dt;
    if (this.isOnGround) {
      this.y = GROUND - this.height;
      this.speedY = 0;
    }
    if (this.safeTime > 0) {
      this.safeTime -= dt;
    }
  }

  hurt() {
    if (this.safeTime > 0) return;
    this.lives -= 1;
    this.safeTime = 1.5;
    if (this.lives === 0) endGame();
  }

  draw() {
    ctx.fillStyle = this.safeTime > 0 ? "#f99" : "#d33";
    ctx.fillRect(this.x, this.y, this.width, this.height);
  }
}

class Crate {
  constructor(x) {
    this.x = x;
    this.width = 36;
    this.height = 36;
    this.y = GROUND - this.height;
  }

  update(dt) {
    this.x -= SCROLL_SPEED * dt;
    if (this.x < -this.width) {
      this.x += 1200;
      score += 1;
    }
  }

  draw() {
    ctx.fillStyle = "#a73";
    ctx.fillRect(this.x, this.y, this.width, this.height);
  }
}

class Coin {
  constructor(x) {
    this.x = x;
    this.y = 200;
    this.width = 20;
    this.height = 20;
  }

  update(dt) {
    this.x -= SCROLL_SPEED * dt;
    if (this.x < -this.width) this.leave();
  }

  leave() {
    this.x += 1200;
  }

  draw() {
    ctx.fillStyle = "gold";
    ctx.beginPath();
    ctx.arc(this.x + 10, this.y + 10, 10, 0, Math.PI * 2);
    ctx.fill();
  }
}

const runner = new Runner();
const crates = [new Crate(900), new Crate(1300), new Crate(1700)];
const coins = [new Coin(1000), new Coin(1100), new Coin(1500)];
const clouds = [];
for (let i = 0; i < 4; i++) {
  clouds.push({ x: 200 + i * 220, y: 40 + Math.random() * 80 });
}

function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function endGame() {
  isOver = true;
  if (score > best) {
    best = score;
    localStorage.setItem("best", best);
  }
}

function update(dt) {
  runner.update(dt);
  for (const cloud of clouds) {
    cloud.x -= 0.4;
    if (cloud.x < -120) cloud.x = canvas.width;
  }
  for (const crate of crates) {
    crate.update(dt);
    if (overlap(runner, crate)) runner.hurt();
  }
  for (const coin of coins) {
    coin.update(dt);
    if (overlap(runner, coin)) {
      score += 5;
      coin.leave();
    }
  }
}

function drawScenery() {
  ctx.fillStyle = "#bdf";
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  ctx.fillStyle = "white";
  clouds.forEach((cloud) => ctx.fillRect(cloud.x, cloud.y, 110, 30));
  ctx.fillStyle = "#5a4";
  ctx.fillRect(0, GROUND, canvas.width, canvas.height - GROUND);
}

function drawLabels() {
  ctx.fillStyle = "black";
  ctx.font = "20px sans-serif";
  ctx.fillText(`Score: ${score}`, 16, 28);
  ctx.fillText(`Lives: ${runner.lives}`, 16, 54);
  if (isOver) {
    ctx.font = "48px sans-serif";
    ctx.fillText("Game over", 280, 190);
  }
}

function draw() {
  drawScenery();
  crates.forEach((crate) => crate.draw());
  coins.forEach((coin) => coin.draw());
  runner.draw();
  drawLabels();
}

function loop(time) {
  const dt = Math.min((time - lastTime) / 1000, 0.1);
  lastTime = time;
  if (!isOver) {
    update(dt);
  }
  draw();
  requestAnimationFrame(loop);
}

window.addEventListener("keydown", (event) => {
  keys[event.code] = true;
  if (event.code === "Space") {
    event.preventDefault();
  }
});

window.addEventListener("keyup", (event) => {
  keys[event.code] = false;
});

requestAnimationFrame(loop);
