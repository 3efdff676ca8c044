package com.badlogic.gdx.math;

public class MathUtils {
    public static long seed;

    /** SplitMix64, as the app has it. */
    public static float random() {
        long bits = seed += 0x9e3779b97f4a7c15L;
        bits = (bits ^ bits >>> 30) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ bits >>> 27) * 0x94d049bb133111ebL;
        return ((bits ^ bits >>> 31) >>> 11) / 0x1p53f;
    }

    public static int clamp(int value, int low, int high) {
        return Math.max(Math.min(value, high), low);
    }

    public static float clamp(float value, float low, float high) {
        return Math.max(Math.min(value, high), low);
    }

    public static double clamp(double value, double low, double high) {
        return Math.max(Math.min(value, high), low);
    }
}
