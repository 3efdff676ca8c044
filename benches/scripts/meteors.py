"""A whole game: a ship shoots at falling rocks. The ship moves by the frame, and the rest by delta time."""
import random
import sys

import pygame

WIDTH, HEIGHT = 640, 800
FPS = 60
WHITE = (255, 255, 255)
GREY = (130, 130, 140)
RED = (230, 70, 60)
GREEN = (80, 220, 120)
NIGHT = (10, 10, 30)

pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
pygame.display.set_caption("Meteors")
clock = pygame.time.Clock()
font = pygame.font.Font(None, 32)
shot_sound = pygame.mixer.Sound("shot.wav")


class Ship(pygame.sprite.Sprite):
    def __init__(self):
        super().__init__()
        self.image = pygame.Surface((48, 40))
        self.image.fill(GREEN)
        self.rect = self.image.get_rect(midbottom=(WIDTH // 2, HEIGHT - 20))
        self.shield = 100
        self.last_shot = 0

    def update(self, dt):
        keys = pygame.key.get_pressed()
        if keys[pygame.K_LEFT]:
            self.rect.x -= 4
        if keys[pygame.K_RIGHT]:
            self.rect.x += 4
        if keys[pygame.K_SPACE]:
            self.shoot()
        self.rect.clamp_ip(screen.get_rect())

    def shoot(self):
        now = pygame.time.get_ticks()
        if now - self.last_shot > 400:
            self.last_shot = now
            shot = Shot(self.rect.midtop)
            sprites.add(shot)
            shots.add(shot)
            shot_sound.play()


class Shot(pygame.sprite.Sprite):
    def __init__(self, place):
        super().__init__()
        self.image = pygame.Surface((4, 14))
        self.image.fill(WHITE)
        self.rect = self.image.get_rect(midbottom=place)
        self.y = float(self.rect.y)

    def update(self, dt):
        self.y -= 600 * dt
        self.rect.y = round(self.y)
        if self.rect.bottom < 0:
            self.kill()


class Rock(pygame.sprite.Sprite):
    def __init__(self):
        super().__init__()
        size = random.randint(24, 60)
        self.image = pygame.Surface((size, size))
        self.image.fill(GREY)
        self.rect = self.image.get_rect()
        self.place = pygame.Vector2()
        self.velocity = pygame.Vector2()
        self.start_again()

    def start_again(self):
        self.place.x = random.randint(0, WIDTH)
        self.place.y = random.randint(-200, -40)
        self.velocity.x = random.uniform(-40, 40)
        self.velocity.y = random.uniform(90, 240)
        self.rect.center = self.place

    def update(self, dt):
        self.place += self.velocity * dt
        self.rect.center = self.place
        if self.rect.top > HEIGHT:
            self.start_again()


class Spark(pygame.sprite.Sprite):
    def __init__(self, place):
        super().__init__()
        self.image = pygame.Surface((30, 30))
        self.image.fill(RED)
        self.rect = self.image.get_rect(center=place)
        self.life = 0.3

    def update(self, dt):
        self.life -= dt
        if self.life <= 0:
            self.kill()


def add_rock():
    rock = Rock()
    sprites.add(rock)
    rocks.add(rock)


def draw_text(text, x, y):
    picture = font.render(text, True, WHITE)
    screen.blit(picture, picture.get_rect(midtop=(x, y)))


def draw_shield(share):
    outline = pygame.Rect(10, 10, 120, 12)
    filling = pygame.Rect(10, 10, 120 * max(share, 0), 12)
    pygame.draw.rect(screen, GREEN, filling)
    pygame.draw.rect(screen, WHITE, outline, 2)


def score_hits():
    points = 0
    for rock in pygame.sprite.groupcollide(rocks, shots, True, True):
        points += 70 - rock.rect.width
        sprites.add(Spark(rock.rect.center))
        add_rock()
    return points


def take_hits():
    for rock in pygame.sprite.spritecollide(ship, rocks, True):
        ship.shield -= rock.rect.width // 2
        sprites.add(Spark(rock.rect.center))
        add_rock()


def read_best():
    try:
        with open("best.txt") as file:
            return int(file.read())
    except (OSError, ValueError):
        return 0


def write_best(points):
    with open("best.txt", "w") as file:
        file.write(str(points))


def show_end(points):
    screen.fill(NIGHT)
    draw_text("Game over", WIDTH // 2, HEIGHT // 3)
    draw_text(f"You made {points} points", WIDTH // 2, HEIGHT // 2)
    pygame.display.flip()
    pygame.time.wait(2000)


sprites = pygame.sprite.Group()
rocks = pygame.sprite.Group()
shots = pygame.sprite.Group()
ship = Ship()
sprites.add(ship)
for _ in range(6):
    add_rock()

score = 0
best = read_best()
running = True
while running:
    dt = clock.tick(FPS) / 1000

    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            running = False

    sprites.update(dt)
    score += score_hits()
    take_hits()
    if ship.shield <= 0:
        show_end(score)
        running = False

    screen.fill(NIGHT)
    sprites.draw(screen)
    draw_text(f"Score: {score}", WIDTH // 2, 10)
    draw_shield(ship.shield / 100)
    pygame.display.flip()

if score > best:
    write_best(score)
pygame.quit()
sys.exit()
