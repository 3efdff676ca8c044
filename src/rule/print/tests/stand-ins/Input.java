package com.badlogic.gdx;

public class Input {
    /** Each is the number of a bit. */
    public static class Keys {
        public static final int SPACE = 0, LEFT = 1, RIGHT = 2, UP = 3, DOWN = 4;
    }

    int held, heldBefore;

    public boolean isKeyPressed(int key) {
        return key <= Keys.DOWN && (held >> key & 1) == 1;
    }

    public boolean isKeyJustPressed(int key) {
        return isKeyPressed(key) && (heldBefore >> key & 1) == 0;
    }
}
