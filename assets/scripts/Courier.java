public class Courier extends ApplicationAdapter {
  SpriteBatch batch;
  Texture picture;
  float x = 0;

  @Override
  public void render() {
    if (Gdx.input.isKeyPressed(Input.Keys.RIGHT)) x += 3;
    batch.begin();
    batch.draw(picture, x, 40);
    batch.end();
  }
}
