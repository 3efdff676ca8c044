package com.badlogic.gdx;

import com.badlogic.gdx.math.MathUtils;
import java.util.function.Function;
import java.util.function.Supplier;

public class Gdx {
    public interface Graphics {
        float getDeltaTime();
    }

    public static Graphics graphics;
    public static Input input;

    /** The words are each frame's delta and held keys. */
    public static <T extends ApplicationAdapter> void play(String[] words, Supplier<T> make, Function<T, Object[]> read) {
        input = new Input();
        MathUtils.seed = 0;
        T rule = make.get();
        rule.create();
        StringBuilder line = new StringBuilder();
        for (int at = 0; at < words.length; at += 2) {
            float delta = Float.parseFloat(words[at]);
            graphics = () -> delta;
            input.heldBefore = input.held;
            input.held = Integer.parseInt(words[at + 1]);
            rule.render();
            for (Object value : read.apply(rule)) {
                line.append(value instanceof Number ? ((Number) value).doubleValue() : (Boolean) value ? 1 : 0).append(' ');
            }
        }
        System.out.println(line);
    }
}
