// What makes a rule's own text a C++ class: the givens, the functions, and a game loop.

extern "C" int printf(const char*, ...);
extern "C" double atof(const char*);

double dt, time;
bool pressed, held, released, left;

struct Rule {
    void Start() {}
    void FixedUpdate() {}
    void Update() {}
    void LateUpdate() {}

    static double sqrt(double a) { return __builtin_sqrt(a); }
    static double floor(double a) { return __builtin_floor(a); }
    static double ceil(double a) { return __builtin_ceil(a); }
    static double round(double a) { return __builtin_round(a); }
    static double lerp(double a, double b, double t) { return a + (b - a) * t; }
    template <class A> static A abs(A a) { return a < 0 ? -a : a; }
    template <class A, class B> static auto min(A a, B b) { return a < b ? a : b; }
    template <class A, class B> static auto max(A a, B b) { return a > b ? a : b; }
    template <class A, class B, class C> static auto clamp(A a, B low, C high) {
        using Widest = decltype(a + low + high);
        return min(max(Widest(a), Widest(low)), Widest(high));
    }
    static void show(double value) { printf("%.17g ", value); }
};

// The words are each frame's delta and held keys.
template <class Case> void play(char** words) {
    dt = time = pressed = held = released = left = 0;
    Case rule;
    rule.Start();
    for (double now = 0, stepped = 0; *words; words += 2) {
        int keys = atof(words[1]);
        pressed = keys & 1 && !held;
        released = held && !(keys & 1);
        held = keys & 1;
        left = keys & 2;
        now += atof(words[0]);
        for (dt = step; stepped + step <= now; rule.FixedUpdate()) time = stepped += step;
        dt = atof(words[0]);
        time = now;
        rule.Update();
        rule.LateUpdate();
        rule.Show();
    }
    printf("\n");
}
