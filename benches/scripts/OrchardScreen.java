package orchard;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ScreenUtils;

/** A whole game: a farmer catches apples. The crow flies by the frame, and the rest by delta time. */
public class OrchardScreen extends ScreenAdapter {
    private static final float WIDTH = 800;
    private static final float HEIGHT = 480;
    private static final float GROUND = 20;
    private static final float WALK_SPEED = 260;
    private static final float JUMP_SPEED = 480;
    private static final float GRAVITY = 1200;
    private static final float FALL_SPEED = 150;
    private static final float APPLE_DELAY = 0.7f;

    private SpriteBatch batch;
    private BitmapFont font;
    private OrthographicCamera camera;
    private Texture trees;
    private Texture farmerPicture;
    private Texture applePicture;
    private Texture crowPicture;
    private Sound catchSound;

    private Rectangle farmer;
    private Vector2 crow;
    private Array<Rectangle> apples;
    private float speedY;
    private float appleWait;
    private float timeLeft = 60;
    private int caught;
    private int missed;
    private boolean isPaused;

    @Override
    public void show() {
        batch = new SpriteBatch();
        font = new BitmapFont();
        camera = new OrthographicCamera();
        camera.setToOrtho(false, WIDTH, HEIGHT);
        trees = new Texture("trees.png");
        farmerPicture = new Texture("farmer.png");
        applePicture = new Texture("apple.png");
        crowPicture = new Texture("crow.png");
        catchSound = Gdx.audio.newSound(Gdx.files.internal("catch.wav"));
        startAgain();
    }

    private void startAgain() {
        farmer = new Rectangle(WIDTH / 2 - 32, GROUND, 64, 64);
        crow = new Vector2(0, HEIGHT - 90);
        apples = new Array<>();
        speedY = 0;
        appleWait = 0;
        timeLeft = 60;
        caught = 0;
        missed = 0;
        for (int i = 0; i < 4; i++) {
            addApple(HEIGHT - i * 70);
        }
    }

    @Override
    public void render(float delta) {
        if (Gdx.input.isKeyJustPressed(Input.Keys.P)) {
            isPaused = !isPaused;
        }
        if (!isPaused && timeLeft > 0) {
            update(delta);
        }
        draw();
    }

    private void update(float delta) {
        timeLeft -= delta;
        walk(delta);
        jump(delta);
        fly();
        dropApples(delta);
        catchApples();
    }

    private void walk(float delta) {
        if (Gdx.input.isKeyPressed(Input.Keys.LEFT)) {
            farmer.x -= WALK_SPEED * delta;
        }
        if (Gdx.input.isKeyPressed(Input.Keys.RIGHT)) {
            farmer.x += WALK_SPEED * delta;
        }
        farmer.x = MathUtils.clamp(farmer.x, 0, WIDTH - farmer.width);
    }

    private void jump(float delta) {
        boolean isOnGround = farmer.y <= GROUND;
        if (isOnGround && Gdx.input.isKeyJustPressed(Input.Keys.SPACE)) {
            speedY = JUMP_SPEED;
        }
        speedY -= GRAVITY * delta;
        farmer.y += speedY * delta;
        if (farmer.y < GROUND) {
            farmer.y = GROUND;
            speedY = 0;
        }
    }

    private void fly() {
        crow.x += 1.5f;
        if (crow.x > WIDTH) {
            crow.x = -64;
        }
    }

    private void addApple(float height) {
        float x = MathUtils.random(0, WIDTH - 32);
        apples.add(new Rectangle(x, height, 32, 32));
    }

    private void dropApples(float delta) {
        appleWait += delta;
        if (appleWait >= APPLE_DELAY) {
            appleWait -= APPLE_DELAY;
            addApple(HEIGHT);
        }
        for (Rectangle apple : apples) {
            apple.y -= FALL_SPEED * delta;
        }
    }

    private void catchApples() {
        for (int i = apples.size - 1; i >= 0; i--) {
            Rectangle apple = apples.get(i);
            if (apple.overlaps(farmer)) {
                caught++;
                catchSound.play();
                apples.removeIndex(i);
            } else if (apple.y < 0) {
                missed++;
                apples.removeIndex(i);
            }
        }
    }

    private void draw() {
        ScreenUtils.clear(0.6f, 0.8f, 1, 1);
        camera.update();
        batch.setProjectionMatrix(camera.combined);
        batch.begin();
        batch.draw(trees, 0, 0, WIDTH, HEIGHT);
        batch.draw(crowPicture, crow.x, crow.y);
        for (Rectangle apple : apples) {
            batch.draw(applePicture, apple.x, apple.y);
        }
        batch.draw(farmerPicture, farmer.x, farmer.y);
        drawLabels();
        batch.end();
    }

    private void drawLabels() {
        font.draw(batch, "Caught: " + caught, 10, HEIGHT - 10);
        font.draw(batch, "Missed: " + missed, 10, HEIGHT - 30);
        if (isPaused) {
            font.draw(batch, "Paused", WIDTH / 2 - 20, HEIGHT / 2);
        } else if (timeLeft <= 0) {
            font.draw(batch, "Time is up", WIDTH / 2 - 30, HEIGHT / 2);
        }
    }

    @Override
    public void resize(int width, int height) {
        camera.setToOrtho(false, WIDTH, HEIGHT);
    }

    @Override
    public void pause() {
        isPaused = true;
    }

    @Override
    public void dispose() {
        batch.dispose();
        font.dispose();
        trees.dispose();
        farmerPicture.dispose();
        applePicture.dispose();
        crowPicture.dispose();
        catchSound.dispose();
    }
}
