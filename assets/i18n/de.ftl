### German, machine-translated from en/. docs/translating.md says how to mend it.
app-name = Timestep Lab
decimal-mark = ,
nothing = { "" }
labelled = { $label }: { $words }
numbered = { $number }. { $words }
lane-verdict = { $lane }: { $verdict }

## Units

unit-m = m
unit-m-per-s = m/s
unit-m-per-s2 = m/s²
unit-s = s
unit-ms = ms
unit-min = min
unit-h = h
unit-rad-per-s = rad/s
unit-per-s = /s
unit-per-min = /min
unit-hz = Hz
unit-fps = FPS
unit-percent = %
unit-times = ×
unit-px = px
unit-px-per-s = px/s
unit-degree-per-s = °/s
unit-degree = °
hours-and-minutes = { $hours } h { $minutes } min

## The page, before the app has started or when it cannot

page-description = Sieh, wie dieselbe Bewegung pro Frame, mit Deltazeit, mit festem Schritt und als Formel ausfällt.
page-loading = Timestep Lab wird geladen…
page-no-script = Timestep Lab braucht JavaScript, das hier abgeschaltet oder gesperrt ist.
page-no-wasm = Timestep Lab braucht WebAssembly, das in diesem Browser fehlt oder abgeschaltet ist. Versuche ein aktuelles Firefox, Chrome, Edge oder Safari.
page-no-webgl = Timestep Lab zeichnet mit WebGL, das in diesem Browser fehlt oder abgeschaltet ist. Schalte die Grafikbeschleunigung ein oder nimm einen anderen Browser.
page-no-download = Timestep Lab ließ sich nicht laden. Prüfe die Verbindung und versuche es erneut.
page-crashed = Timestep Lab wurde durch einen eigenen Fehler beendet. Dieser Link enthält deine Einstellungen.
page-try-again = Erneut versuchen
page-results = Ergebnisse am Ende des Laufs

## Buttons and menus

scene = Szene
door-explore = Entdecken
door-learn = Lernen
door-check = Skript prüfen
teaser-motion = Wer endet auf der Ziellinie?
teaser-jump = Wer erreicht die Kante?
teaser-input = Wo blieb mein Tastendruck?
teaser-tunnel = Hält der Boden?
teaser-smooth = Warum ruckelt es?
teaser-spiral = Holt das Spiel wieder auf?
teaser-engines = Was folgt auf einen Hänger?
teaser-ship = Gleiche Tasten, gleicher Flug?
teaser-fall = Was landet zuerst?
teaser-precision = Nach Stunden noch pünktlich?
teaser-follow = Warum hinkt die Kamera nach?
teaser-timers = Hält die Waffe ihren Takt?
teaser-pause = Was steht in der Pause still?
teaser-replay = Stimmt die Wiederholung?
teaser-gallery = Findest du die falsche Zeile?
teaser-sandbox = Was macht dein Code?
section-same = Ist es auf jedem Rechner gleich?
section-between = Was geschieht zwischen zwei Frames?
section-slow = Was, wenn Frames lange dauern?
section-clocks = Welcher Uhr kannst du trauen?
section-own = Schaffst du es selbst?
presets = Beispiel wählen
preset-none = Beispiele
options = Optionen
code = Code
table = Tabelle
lanes = Bahnen
theme-dark = Dunkles Design
projector = Beamer: größere Schrift
full-screen = Vollbild
help = Hilfe
language = Sprache
language-note = Alles außer Englisch ist maschinell übersetzt. Wie man ein Wort verbessert oder eine Sprache ergänzt, steht in docs/translating.md im Quelltext.
save = Speichern
save-graphs = Bühne und Diagramme (SVG)
save-table = Frame-Tabelle (CSV)
save-picture = Bildschirmfoto (PNG)
save-done = Gespeichert als { $path }
save-failed = Die Datei ließ sich nicht speichern: { $why }.
checker-failed = Die Prüfung ist an diesem Skript gescheitert.
checker-too-slow = Die Prüfung dauerte zu lange und wurde abgebrochen. Versuche einen kürzeren Teil des Skripts.
checker-not-loaded = Die Prüfung konnte nicht geladen werden. Prüfe die Verbindung und versuche es erneut.
script-question = Hängt dein Skript von der Bildrate ab?
script-invitation = Füge ein Skript für Unity, Godot, pygame, libGDX oder den Browser ein oder wähle ein Beispiel. Es läuft auf drei Rechnern, und du erhältst die schuldige Zeile und eine erprobte Korrektur.
script-paste = Skript hier einfügen oder Datei ablegen
script-label = Dein Skript
script-open = Datei öffnen
script-private = Dein Code verlässt diese Seite nie
script-engine = Lesen als
script-engine-auto = Am Skript erkennen
script-too-long = Ein Skript darf höchstens { $most } KB lang sein.
script-checking = Wird geprüft…
script-verdict-depends = Dieses Skript hängt von der Bildrate ab
script-verdict-slightly = Es hängt nur wenig von der Bildrate ab
script-verdict-same = Dieses Skript läuft bei jeder Bildrate gleich
script-verdict-unknown = Das lässt sich nicht sagen
script-motion = { $name }, über { $time }
script-changes = Größe
script-after = { $name } nach { $time }
script-as-written = wie geschrieben
script-with-fix = mit Korrektur
script-line = Zeile { $line }
script-fix = Korrigieren
script-why = Warum?
script-assumed = Annahmen
script-left-out = Ausgelassene Zeilen, grau gezeigt: { $lines }
script-more = Und { $count } weitere
script-example-move = Ein Schritt in jedem Frame
script-example-camera = Eine Kamera, die folgt
script-example-press = Ein Sprung geht verloren
script-example-right = Ein richtiges Skript
script-example-libgdx = Ein Sprite in libGDX
script-example-godot = Sanftes Anfahren in Godot
script-example-pygame = Eine gedrosselte Schleife in pygame
script-example-js = Ein Canvas in JavaScript
save-too-long = Die Tabelle hat über eine Million Zeilen. Kürze den Lauf oder nimm timestep-lab run --format csv.
close = Schließen
dismiss = Ausblenden
play = Start
pause = Pause
replay = Erneut
frame-back = Ein Frame zurück
frame-forward = Ein Frame vor
speed = Wiedergabetempo
more = Mehr
reset = Reset
groups = Einstellungen
off = aus
field-label = { $label }, eintippen
running = Simuliere… { $done }
running-plain = Simuliere…
key-press = Sprung
key-left = Links
key-right = Rechts
key-up = Vor
key-down = Zurück

## The timeline and the table

timeline = Zeitleiste
timeline-frames = Frames
timeline-steps = Schritte
timeline-value = Frame { $frame } von { $count }, bei { $time }
timeline-playing = Läuft
timeline-long-frame =
    ← langer Frame →
    ← →
column-frame = Frame
column-time = Zeit
column-delta = Delta
column-steps = Schr.
column-error = Fehler
column-lane = Bahn
column-machine = Rechner
column-comparison = Beide Rechner
table-earlier = Frühere Frames
table-later = Spätere Frames
table-close = Tabelle schließen
table-range = Frames { $from }–{ $to } von { $count }

## Sharing

share = Teilen
share-link = Link
share-snippet = HTML für eine Kursseite
share-site = Adresse der Website
share-no-site = Gib die Adresse der Webversion an, um Link und HTML zu erhalten.
share-local-site = Diese Adresse gilt nur auf diesem Rechner. Gib für andere die öffentliche an.
share-script = Der Link enthält dein Skript. Wer ihn hat, kann den Code lesen.
share-mistake = Der Code hat einen Fehler. Wer den Link öffnet, sieht diesen Fehler und kein Urteil.
share-prediction = Bis zur Antwort sehen Lernende die Einstellungen dieses Schritts, ohne das Ergebnis.
share-local-lesson = Diese Lektion ist zu groß für einen Link. Sende die Datei mit oder lege sie auf deine Website.
share-bad-site = „{ $value }“ ist keine Webadresse wie https://example.org/lab/.
share-fallback = { $title } auf eigener Seite öffnen
share-plays = Startet von selbst
share-show = Zeigen
share-parts = Teile
share-controls = Regler
share-preview = Vorschau
share-back = Zurück zum Teilen
share-recording = Ein Durchlauf wird aufgenommen. Bleib auf diesem Bildschirm.
share-package-course = Kurs als SCORM speichern
share-package-lesson = Lektion als SCORM speichern
share-packing = Das Paket wird erstellt…
share-animation = Animation speichern
share-labels = Tippe neben einer Spur, um ihr einen eigenen Namen zu geben.
share-label = Dein Name für { $lane }
share-background = Hintergrundfarbe
share-loop = Wiederholt
share-figure = Als Abbildung
figure-open = In Timestep Lab öffnen
copy = Kopieren
copy-done = Kopiert.
copy-failed = Die Zwischenablage ist hier gesperrt.
copy-blocked = Die Zwischenablage ist gesperrt. Der Text ist markiert: kopiere ihn aus dem Feld.
part-header = Kopfleiste
part-code = Code
part-stage = Bild
part-graph = Diagramm
part-sweep = { sweep }
part-timeline = Zeitleiste
part-numbers = Zahlen
part-verdict = Urteil
part-transport = Wiedergabe
part-sliders = Regler
part-more = Mehr

## Help

help-reading = So liest du den Bildschirm
hint-machines = Die Bühne zeigt den Code jeder Bahn auf zwei Rechnern. Die volle Figur hat die eingestellte Bildrate, die umrissene eine andere.
hint-grade = Die Note einer Karte sagt, ob ihre zwei Rechner dasselbe tun oder wie sehr sie abweichen.
hint-focus = Klicke auf den Namen einer Bahn, um sie zu vergrößern. Ein Frame leuchtet dann in Bühne, Code und Diagramm.
hint-area = Im Geschwindigkeitsdiagramm ist jedes Rechteck ein Update: Geschwindigkeit × Zeit = Strecke. Zeige oder tippe darauf, um die Rechnung zu sehen. Graue Fläche unter der Achse zählt negativ.
hint-error = Der Fehler ist der Abstand zur exakten Position zu der Zeit, die die Bahn simuliert hat. Verlorene oder noch offene Zeit steht am Diagramm.
hint-edit = Klicke auf den Code einer Bahn, um ihn zu ändern. Er läuft beim Tippen.
help-keys = Tasten
guide-cause = Mehr (Englisch)
guide-scene = Artikel (Englisch)
guide-index = Anleitung lesen (Englisch)
letter-keys-turn-off = Buchstabentasten aus
letter-keys-turn-on = Buchstabentasten an
keys-press = Leertaste
shortcut-press = Springen
keys-steer = Pfeile, WASD
shortcut-steer = Steuern
keys-play = Leertaste, P
shortcut-play = Start oder Pause
keys-play-letter = P
shortcut-play-letter = { shortcut-play }
keys-step = ← →
shortcut-step = Ein Frame zurück oder vor
keys-step-signs = , und .
shortcut-step-signs = { shortcut-step }
keys-ends = Pos1, Ende
shortcut-ends = Zum Anfang oder Ende
keys-speed = − +
shortcut-speed = Langsamer, schneller
keys-reset = R
shortcut-reset = Zurücksetzen
keys-undo = Strg+Z, Y
shortcut-undo = Rückgängig, wiederholen
keys-focus = 1–9, Esc
shortcut-focus = Eine Bahn, alle Bahnen
keys-more = M
shortcut-more = Mehr Einstellungen
keys-table = T
shortcut-table = Frame-Tabelle
keys-sweep = V
shortcut-sweep = Alle Bildraten testen
keys-full-screen = F
shortcut-full-screen = Vollbild
keys-help = H
shortcut-help = Diese Hilfe
keys-tab = Tab
shortcut-tab = Nächstes Element

## Panels

lane-per-frame = Pro Frame
lane-delta = Deltazeit
lane-fixed = Fester Schritt
lane-exact = Exakt
lane-custom = Deine Regel
caption-formula = jede Zeit t
remark-formula = eine Formel der Zeit:
remark-nothing-summed = nichts wird summiert
code-of = Code von { $lane }: { $code }
code-no-step =
    kein Schritt in diesem Frame
    kein Schritt
code-one-step =
    ein Schritt in diesem Frame
    ein Schritt
code-steps =
    letzter von { $count } Schritten
    Schritt { $count } von { $count }
stage-exact = exakt
stage-goal = { $position }, exakt
stage-apart = { $gap } Abstand
stage-past = { $gap } zu weit
stage-short = { $gap } zu kurz
diverged = divergiert
diverged-short = ∞
axis-time = Zeit ({ $unit })
axis-velocity =
    Geschwindigkeit (m/s)
    v (m/s)
    m/s
axis-velocity-on-screen =
    Tempo am Bildschirm, nicht v (m/s)
    sichtbar, nicht v (m/s)
    sichtbar (m/s)
    m/s
axis-height =
    Höhe (m)
    m
axis-position = Position
axis-in-unit = { $quantity } ({ $unit })
axis-plain = { $quantity }
graph-gap = verloren
graph-whole-rise = Anstieg { $distance }
graph-this-frame = dieser Frame { $distance }
graph-whole-area = Fläche { $distance }
graph-after-answer = Der Graph folgt nach der Antwort.
    Erst antworten.
graph-spike = Weg ohne Zeit
probe-area = { $velocity } × { $time } = { $distance }
probe-move = { $distance } in { $time }
part-of = { $part } von { $whole }
not-yet = –
more-than = > { $value }
less-than = < { $value }
of-whole-run = { $verdict } (ganzer Lauf)
time-lost = { $lost } verloren
time-waiting =
    { $waiting } noch nicht simuliert
    { $waiting } offen
time-lost-and-waiting =
    { $lost } verloren, { $waiting } offen
    { $lost } verloren
heading-area = Fläche = Weg
heading-error = Fehler

## The sweep

sweep = Testreihe
sweep-title = Derselbe Lauf bei vielen Bildraten. Klicke einen Punkt an.
sweep-close = Testreihe schließen
sweep-axis = Bildrate (FPS)
sweep-uneven = unstet
pace-uneven = { $fps } (unstet)
outcome-position = { $name } am Ende (m)
outcome-variable = { $name } am Ende
outcome-apex = Gipfel (m)
outcome-once = einmal erkannt
outcome-tunnelled = fällt durch (1) oder nicht (0)
outcome-lost = verlorene Spielzeit (s)
outcome-drift = dem Fahrplan voraus (s)
outcome-rate = Schüsse pro Minute
outcome-wrong = Zeit mit falscher Anzeige (s)
yes = Ja
no = Nein
unknown = –
sweep-column-grade = Urteil
grade-same = gleich
grade-slightly = fast gleich
grade-depends = abhängig
grade-unknown = unbekannt
sweep-nearly = Fast
sweep-question-same = Auf jedem Rechner gleich?
sweep-question-right = Richtig?
sweep-answered = { $question } { $answer }. { $evidence }
sweep-unanswered = { $question } { $evidence }
sweep-same = Die ganze Bewegung stimmt auf allen { $count } Rechnern überein.
sweep-differs = Zwischen { $pace } und { $other } weicht { $name } um bis zu { $gap } ab. { $trend }
sweep-gap-share = { $gap } ({ $share })
sweep-gap-shrinks = Kürzere Frames verkleinern den Abstand.
sweep-gap-large = Kürzere Frames verkleinern den Abstand, doch er ist zu groß.
sweep-gap-elsewhere = 30 und 144 FPS stimmen überein.
sweep-gap-stays = Kürzere Frames helfen nicht.
sweep-outcome-differs = Es ergibt { $value } bei { $pace } und { $usual } bei { $finest }.
sweep-mean = der Mittelwert
sweep-spread = die Streuung
sweep-chance-same = Über { $seeds } Seeds weichen Mittelwert und Streuung nur zufällig ab.
sweep-chance-differs = Über { $seeds } Seeds ist { $what } { $value } bei { $pace } und { $usual } bei { $other }.
sweep-blows-up = Es explodiert bei { $pace }, insgesamt auf { $count } von { $all } Rechnern.
sweep-nan = { $name } ist bei { $pace } keine Zahl, insgesamt auf { $count } von { $all } Rechnern.
sweep-stopped = Eine Division durch null stoppt es bei { $pace }, insgesamt auf { $count } von { $all } Rechnern.
sweep-right = Es folgt bei jeder Rate der Formel.
sweep-error-shrinks = Kürzere Frames verkleinern den Fehler: { $from } bei { $pace }, { $to } bei { $finest }.
sweep-error-grows = Kürzere Frames vergrößern den Fehler: { $from } bei { $pace }, { $to } bei { $finest }.
sweep-error-stays = Kürzere Frames helfen nicht: bei { $finest } bleiben bis zu { $error } Fehler.
sweep-outcome-wrong = { $failure }: auf { $count } von { $all } Rechnern, etwa bei { $pace }.
right-once = Jeder Druck wird bei jeder Rate genau einmal erkannt.
wrong-once = Eingaben fehlen oder zählen doppelt
right-tunnelled = Der Boden hält bei jeder Rate.
wrong-tunnelled = Der Ball fällt durch
right-lost = Bei keiner geprüften Rate geht Spielzeit verloren.
wrong-lost = Spielzeit geht verloren
right-rate = Die Waffe hält auf jedem probierten Rechner ihren Takt.
wrong-rate = Die Waffe feuert in anderem Takt
right-wrong = Die Anzeige stimmt durchweg, bei jeder Rate.
wrong-wrong = Die Anzeige wird falsch
sweep-no-exact = Es gibt keinen exakten Vergleichswert.
sweep-paused = Nicht zu sagen: Der Zeitfaktor ist 0.
sweep-too-short = Nicht zu sagen: Es liefen zu wenige Frames oder Schritte. Erhöhe die Dauer.
sweep-nothing-moved = Nicht zu sagen: Nichts hat sich bewegt.
sweep-never-happened = Nicht zu sagen: Der Lauf endet, bevor es darauf ankommt.
sweep-too-long = Diese Testreihe bräuchte über { $most } Millionen Updates. Verkürze die Dauer.

## Bad input

allowed-range = eine Zahl von { $min } bis { $max }
allowed-range-or-off = eine Zahl von { $min } bis { $max }, oder 0 für keine
allowed-above = eine Zahl über { $min } bis { $max }
allowed-whole = eine ganze Zahl von { $min } bis { $max }
allowed-choice = eines von { $options }
allowed-list = beliebige von { $options }, durch Kommas getrennt
allowed-name = der Name einer Variablen
allowed-number = eine Zahl
allowed-label = ein Name mit höchstens { $most } Zeichen
allowed-colour = eine Farbe wie fdf6e3
allowed-assumed = bis zu { $most } Paare wie speed:5;turn:90
allowed-time = eine Zeit in Sekunden, ab 0
allowed-times = bis zu { $most } Zeiten in Sekunden, ab 0, durch Kommas getrennt
allowed-site = eine Webadresse wie https://example.org/lab/
allowed-lesson = der Pfad einer .toml-Datei auf dieser Website oder eines von { $options }
allowed-page = die Nummer eines Schritts, ab 1
allowed-frames = bis zu { $most } Frame-Zeiten in Millisekunden, durch Kommas getrennt
allowed-path = bis zu { $most } Paare aus Zeit und Ort von 0 bis { $farthest }, etwa 0:8,1.5:2
file-unreadable = { $name } lässt sich nicht lesen: { $why }.
file-is-page = Statt { $name } kam eine Webseite, wohl eine Anmeldeseite. Melde dich dort an und hole die Datei erneut.
file-no-answer = Der Server hat auf die Anfrage nach { $name } nicht rechtzeitig geantwortet.
retry = Erneut
reset-kept = Die Einstellungen sind zurückgesetzt. Dein Code, die Engine und die Framezeiten bleiben.
recording-replaced = Deine gespielten Tasten wurden ersetzt. „Rückgängig“ holt sie zurück.
sweep-dropped-frames = Es läuft jetzt mit { $pace }, nicht mit deinen Framezeiten. „Rückgängig“ holt sie zurück.
font-unreadable = { $name } ist keine Schrift, daher können Zeichen fehlen.
value-refused = { $key } kann nicht „{ $value }“ sein. Erlaubt: { $allowed }.
value-ambiguous = { $key } kann nicht „{ $value }“ sein, das ist mehrdeutig: schreibe { $whole } oder { $decimal }. Erlaubt: { $allowed }.
link-unknown-key = Die Szene { $scene } hat keinen Schlüssel „{ $key }“ für „{ $value }“. Ihre Schlüssel sind { $known }.
link-unknown-lane = rule.{ $lane } nennt keine Bahn mit Regel. Diese haben eine: { $known }.
link-too-long = Der Link ist länger als { $most } KB und wurde nicht gelesen.
run-too-long = Dieser Lauf bräuchte { $updates } Millionen Updates über alle Bahnen und beide Rechner, die Grenze ist { $most } Millionen. Senke duration, fps oder timescale, oder erhöhe step.
run-too-fine = Diese Werte haben zusammen zu viele Stellen, um die Zeit exakt zu halten. Kürze fps, step, jitter, hitch, maxdt oder timescale, oder schreibe Brüche wie 1/60.
run-no-frame = Bei { $fps } endet in { $duration } kein Frame, also läuft nichts.
run-long-frame-needs = Bei { $fps } endet der lange Frame erst nach dem Lauf und fehlt daher. Eine Dauer von { $duration } zeigt ihn.
run-long-frame-missed = Bei { $fps } endet der lange Frame erst nach dem Lauf und fehlt daher. Mach ihn früher oder kürzer.
run-missed-refresh = Ein Frame, der bei { $refresh } einen Bildwechsel verpasst, wartet auf den nächsten: { $fps }, wo ein Limit { $capped } gäbe. Das ist Doppelpufferung.

## Verdicts

accuracy-exact = exakt
accuracy-off = { $error } daneben
accuracy-off-on-the-way = unterwegs bis { $worst } daneben
verdict-same-and-exact = Auf beiden Rechnern gleich, und exakt.
verdict-same-but = Auf beiden Rechnern gleich, aber { $accuracy }.
verdict-same = Auf beiden Rechnern gleich.
verdict-same-until = Auf beiden gleich: { $value } bei { $time }. Einer läuft { $longer } länger.
verdict-same-but-shifted = Auf beiden Rechnern dieselbe Bewegung, bis auf einen Frame.
verdict-differs = Hängt von der Bildrate ab: { $gap } Unterschied.
verdict-differs-at = Hängt von der Bildrate ab: { $gap } Unterschied bei { $time }.
verdict-variable-differs = Hängt von der Bildrate ab: { $name } weicht bis zu { $gap } ab.
verdict-loses-to-clamp = Bei { $fps } kostet die Kappung { $lost }.
verdict-loses-to-cap = Bei { $fps } kostet das Schrittlimit { $lost }.
verdict-loses-to-both = Bei { $fps } kosten Kappung und Schrittlimit { $lost }.
verdict-alone = Bei { $fps }: { $accuracy }.
verdict-random = Ein Zufallslauf sagt wenig. Die Testreihe vergleicht viele.
verdict-nothing-to-compare = Kein Urteil: kein exakter Wert und zu wenig zum Vergleich.
verdict-diverged = Divergiert bei { $fps }: die Zahlen wachsen ohne Grenze.
verdict-not-a-number = Bei { $fps } ist { $name } keine Zahl (NaN), wie nach √(−1) oder 0/0.
verdict-no-frame = Kein Frame endet im Lauf.
verdict-no-step = Kein fester Schritt wird fällig.
verdict-unfinished = Noch kein Urteil: Der Lauf wird noch berechnet.
comparison-unfinished = rechnet
verdict-stopped = Gestoppt: Ganzzahl durch null geteilt.
verdict-still = Kein Urteil: in diesem Lauf bewegt sich nichts.
verdict-variable-still = Kein Urteil: { $name } ändert sich nie.
comparison-same = gleich
comparison-same-on-both = beide gleich
comparison-share = { $share } Unterschied
comparison-under = unter { $share } Unterschied
comparison-differs = verschieden
comparison-unknown = unbekannt
verdict-paused = Kein Urteil: bei Zeitfaktor 0 vergeht keine Spielzeit.
verdict-moves-while-paused = Bewegt sich, obwohl bei Zeitfaktor 0 keine Spielzeit vergeht.
verdict-broken-rule = Kein Urteil: die Regel hat einen Fehler und lief nicht.
verdict-pace = An die Bildrate gebunden: bei { $fps } mit { $pace } Tempo.
verdict-pace-unscaled = Ignoriert den Zeitfaktor: bei { $fps } mit { $pace } Tempo.
verdict-stops-dead = Bleibt stehen: { $term } = { $share } löscht v ganz.
verdict-stops-dead-at = Steht bei { $fps }: { $term } = { $share } löscht v.
verdict-unstable = Explodiert: { $term } ist { $share }, RK4 ist nur bis 2,78 stabil.

## Settings that scenes share

group-main = Haupt
group-machines = Rechner
group-frames = Unstete Frames
group-clock = Spieluhr
group-run = Lauf
group-world = Welt
param-height = Höhe
help-height = Wie weit über dem Boden.
param-gravity = Schwerkraft
help-gravity = Wie viel Fallgeschwindigkeit pro Sekunde dazukommt.
param-speed = Tempo
help-speed = Das gleichbleibende Tempo der Bewegung.
param-compare = Vergleich
help-compare = Welche Bahnen nebeneinander stehen.
param-fps = Bildrate
help-fps = Wie viele Frames der simulierte Rechner pro Sekunde zeichnet.
param-fps2 = Zwilling
help-fps2 = Die Bildrate eines zweiten Rechners mit demselben Code, als Umriss gezeichnet.
param-tuned = Abgestimmt auf
help-tuned = Die Bildrate, für die die Konstanten der Pro-Frame-Bahn gewählt wurden.
param-step = Fester Schritt
help-step = Die Spielzeit, die jedes FixedUpdate abdeckt.
param-duration = Dauer
help-duration = Wie lange der Lauf in echter Zeit dauert.
param-jitter = Schwankung
help-jitter = Jeder Frame ist zufällig um bis zu diesen Anteil länger oder kürzer.
param-seed = Zufalls-Seed
help-seed = Derselbe Seed ergibt dieselben Zufallsframes.
param-hitch = Langer Frame
help-hitch = Ein Frame dauert so lange, etwa beim Laden eines Levels.
param-hitchat = Ruckler bei
help-hitchat = Der erste Frame, der ab dieser Zeit beginnt, ist der lange.
param-maxdt = Kappung
help-maxdt = Das längste Delta eines Frames. Zeit darüber geht verloren.
param-timescale = Zeitfaktor
help-timescale = Multipliziert jedes Delta: unter 1 ist Zeitlupe, 0 ist Pause.
group-screen = Bildschirm
param-vsync = VSync
help-vsync = Die Bildwiederholrate. Mit Doppelpufferung wartet jeder Frame auf den nächsten Bildwechsel.
param-cycle = Frames wiederholen
help-cycle = Mit 1 beginnt die Liste der Frame-Zeiten bis zum Ende immer neu.
param-press = Tastendrücke
help-press = Die echten Zeiten, zu denen die Taste gedrückt wird.
param-integrator = Integrator
help-integrator = Wie ein Update aus Geschwindigkeit Strecke macht.
integrator-semi-implicit = Erst v
integrator-explicit = Erst x
integrator-average = Mittleres v
integrator-rk4 = Runge–Kutta 4
param-damping = Dämpfungsformel
help-damping = Wie ein Update den Widerstand anwendet. Engines tun das verschieden.
damping-linear = Linear
damping-implicit = Implizit
damping-exp = Exponentiell

## Motion

scene-motion = Bewegung
question-motion = Eine Bewegung, vier Programme. Wer endet auf der Ziellinie?
group-motion = Bewegung
param-v0 = Starttempo
help-v0 = Die Geschwindigkeit zur Zeit 0.
param-accel = Beschleunigung
help-accel = Wie viel Geschwindigkeit pro Sekunde dazukommt.
param-drag = Widerstand
help-drag = Bremst den Körper proportional zu seiner Geschwindigkeit.
preset-constant-speed = Festes Tempo
preset-acceleration = Beschleunigung
preset-drag = Widerstand
preset-thrown-upward = Wurf nach oben
preset-missed-refresh = Verpasster Bildwechsel

## Jump

scene-jump = Sprung
question-jump = Wer erreicht die Kante in { $height }? Leertaste springt.
question-jump-mistaken = Der Absprung sollte { $launch } sein. Was tut dieser Code?
group-mistakes = Fehler
param-launch = Absprungtempo
help-launch = Woher das Tempo beim Absprung kommt.
launch-formula = √(2·g·h)
launch-guess = Geraten: 9
launch-wrong-sign = Falsches Vorzeichen
param-grounded = Bodentest
help-grounded = Ohne ihn springt ein Druck in der Luft erneut.
grounded-checked = Nur am Boden
grounded-unchecked = Keiner
param-landing = Am Boden
help-landing = Viele Tutorials setzen v am Boden auf −2. Das darf keinen Sprung löschen.
landing-stop = Anhalten
landing-always = v = −2, immer
landing-falling = v = −2, im Fall
preset-hero = Höhe 2,5 m
preset-child = Kind
preset-kangaroo = Känguru
preset-average = Mittleres v
preset-guess = Geratenes Tempo
preset-air-jump = Sprung in der Luft
preset-erased = Gelöschter Sprung
preset-wrong-sign = Vorzeichenfehler
remark-launch = v₀ ist { $launch }
remark-restarts = t beginnt je Sprung neu
heading-apex = Gipfel (Soll { $height })
heading-airtime = Flugzeit
jump-reaches = Erreicht die Kante
jump-lands = geschafft
jump-none = kein Sprung
jump-short = { $short } zu tief
jump-gap =
    { $gap } zu tief
    −{ $gap }
jump-on-one = Bei { $fps }: { $outcome }.
jump-on-both = Auf beiden Rechnern: { $outcome }.
jump-off-on-both = { $outcome } bei { $fps }, { $other } bei { $other_fps }.
jump-only-on-one = Erreicht die Kante bei { $reaching }, nicht bei { $missing }.
jump-too-high = { $excess } zu hoch
jump-too-slow = { $times }× zu langsam
jump-too-fast = { $times }× zu schnell
jump-at-other-pace = Bei { $fps }: { $outcome }, in { $airtime } statt { $exact }.
jump-still-flying = Bei { $fps }: { $outcome }, nach { $time } noch in der Luft.
jump-guessed = Geratene 9 m/s reichen bis { $apex }, nicht bis { $height }.
jump-in-the-air = Springt in der Luft erneut, bis auf { $apex }.
jump-still-rising = Steigt bei { $fps } am Ende noch, auf { $apex }.
jump-erased = Hebt nie ab: v = −2 löscht jeden Sprung.
jump-never-leaves = Hebt nie ab: ein Update Schwerkraft ist stärker.
jump-nan = √({ $under_root }) ist keine Zahl, und das NaN erfasst v und x.

## Input

scene-input = Eingabe
question-input = Ergibt jeder Tastendruck genau einen Hüpfer?
group-key = Taste
param-kick = Stoß
help-kick = Die Geschwindigkeit, die ein Druck hinzufügt. Eine Menge, also ohne dt.
param-push = Schub
help-push = Die Beschleunigung bei gehaltener Taste. Eine Rate, also mit dt.
param-read = Der Code fragt
help-read = Ein Druck gilt einen Frame lang. Eine gehaltene Taste gilt hier 0,1 s.
read-pressed = Gerade gedrückt?
read-held = Gehalten?
lane-in-update = In Update
lane-in-fixed = In FixedUpdate
lane-latched = Gemerkt
preset-editor-and-build = Editor und Build
preset-slow-editor = Langsamer Editor
preset-fast-build = Schneller Build
preset-held-key = Gehaltene Taste
heading-presses = einmal erkannt
heading-holds = Halten erkannt
heading-faults = Fehler
press-once = einmal
press-held = gehalten
press-lost = verloren
press-doubled = doppelt
press-repeated = ×{ $count }
press-mark =
    { $fate }
    ×{ $count }
close-up =
    letzter Druck bei { $fps }: { $fate }
    { $fps }: { $fate }
close-up-waiting =
    { $fps }: noch kein Druck
    { $fps }
input-no-fault = keine
input-count-lost = { $count } fehlen
input-count-doubled = { $count } doppelt
input-count-wrong = { $count } falsch
input-no-press = Noch kein Druck. Drücke die Leertaste oder Sprung.
input-no-counter = Kein Urteil: die Regel zählt nichts in „seen“.
input-unsettled = Kein Urteil: nach dem Druck kommt kein Schritt mehr.
input-all-once = { $count ->
        [one] Der eine Druck zählt
       *[other] Alle { $count } Drücke zählen
    } genau einmal.
input-held = Eine gehaltene Taste wird stets bemerkt: { $count } von { $count }.
input-lost = { $count } verloren bei { $fps }
input-doubled = { $count } doppelt bei { $fps }
input-lost-and-doubled = { $lost } verloren und { $doubled } doppelt bei { $fps }
input-faults = Fehler: { $first }.
input-faults-on-both = Fehler: { $first } und { $second }.

## Tunnelling

scene-tunnel = Tunneln
question-tunnel = Ein Frame ist lang. Hält der Boden?
question-tunnel-steady = Alle Frames sind gleich. Wie hart darf der Wurf sein?
group-loops = Schleifen
param-throw = Wurf
help-throw = Das Tempo nach unten, mit dem der Ball startet.
param-thickness = Boden
help-thickness = Wie dick der Boden ist.
param-collision = Kollisionstest
help-collision = Frage, wo der Ball jetzt ist, oder was er seit dem letzten Update gekreuzt hat.
collision-overlap = Im Boden?
collision-swept = Weg: gekreuzt?
lane-variable = Variabler Schritt
lane-clamped = Gekapptes Delta
lane-substeps = Teilschritte
preset-long-frame = Ein langer Frame
preset-steady-frames = Kein langer Frame
preset-fast-ball = Schneller Ball
preset-swept = Wegtest
remark-variable = dt ist der ganze Frame
remark-clamped = dt gekappt auf { $maxdt }
remark-substeps = Stücke bis { $step }
remark-fixed = dt ist immer { $step }
heading-floor = der Ball
heading-move = Zug am Boden
floor-holds = prallt ab
floor-missed = fällt durch
graph-long-frame =
    langer Frame
    lang
tunnel-falls = Fällt durch: ein Zug von { $moved } überspringt { $floor } Boden.
tunnel-one-move = ein Zug von { $length }
tunnel-thick = { $thickness } dick
tunnel-falls-on-one = Fällt nur bei { $fps } durch, mit { $moved } in einem Zug.
tunnel-sinks = Sinkt durch: nichts hält den Ball im Boden auf.
tunnel-holds = Hält: { $moved } können { $floor } Boden nicht überspringen.
tunnel-slowed = Hält, aber in Zeitlupe: { $lost } gehen verloren.
tunnel-lucky = Hält mit Glück: ein Zug von { $moved } endete im Boden.
tunnel-swept = Hält: der Wegtest fängt sogar { $moved } in einem Zug.
tunnel-stays-above = Der Ball gerät nie unter den Boden.
tunnel-not-there = Der Ball erreicht den Boden im Lauf nicht.
verdict-no-long-frame = Kein Urteil: der lange Frame endet erst nach dem Lauf.

## Drawing between steps

scene-smooth = Glättung
question-smooth = Frames fallen zwischen Schritte. Welcher Ball läuft ruhig?
param-camera = Kamera
help-camera = Eine mitgleitende Kamera zeigt jede Unruhe als Zittern.
camera-still = Fest
camera-following = Folgt
compare-usual = Die üblichen vier
compare-apparatus = Zwei von Apparatus
compare-all = Alle sechs
lane-last-step = Letzter Schritt
lane-interpolated = Interpoliert
lane-extrapolated = Extrapoliert
lane-frame-ratio = Steady Frame Ratio
lane-future-factor = Steady Future Factor
lane-split = Bewegt in Update
preset-slow-steps = Langsame Schritte
preset-real-rates = Schritte mit 50 Hz
preset-camera = Kamerazittern
preset-apparatus = Apparatus
remark-ahead = ein Schritt voraus
axis-drawn =
    gezeichneter Weg pro Frame (m)
    m pro Frame
stage-accumulator = Akkumulator
stage-blend = Anteil { $blend }
stage-judders = ruckelt
smooth-past-wall =
    { $gap } durch die Wand
    { $gap } zu weit
calls-unity =
    FixedUpdate ×{ $steps } → Update → LateUpdate
    Fixed ×{ $steps } → Update → Late
calls-apparatus =
    steady tick ×{ $steps } → tick → presentation tick
    steady ×{ $steps } → tick → presentation
    steady ×{ $steps } → tick → present
stage-time-lost = { $time } verloren
stage-time-frozen = steht seit { $time }
stage-time-behind = { $time } zurück
stage-time-late = { $time } zu spät
stage-time-early = { $time } zu früh
stage-on-time = pünktlich
stage-real-time = echte Zeit
heading-frozen = Standbilder
heading-delay = Verzug
probe-drawn = { $distance } nach { $steps } { $steps ->
        [one] Schritt
       *[other] Schritten
    }
smooth-judders = Ruckelt: { $frozen } von { $frames } Frames stehen bei { $fps }.
smooth-shakes = Unruhig: zittert bei { $fps } um { $shake }.
smooth-slow-frame = Nicht glatt: ein Frame steht bei { $fps } für { $length }.
smooth-falls-behind = Fällt zurück: bei { $fps } gehen { $lost } verloren.
smooth-late = Glatt, aber { $delay } zu spät gezeichnet.
smooth-early = Glatt, aber { $delay } zu früh gezeichnet.
smooth-overshoots = Glatt, aber beim Wenden { $overshoot } in der Wand.
smooth-but-differs = Glatt, aber frameabhängig: { $gap } Unterschied.
smooth-ahead = Glatt und pünktlich: simuliert bis { $step } voraus.
smooth-on-time = In diesem Lauf glatt und pünktlich.
smooth-too-few = Zu wenige Frames oder Schritte zwischen den Wenden.
param-teleport = Teleport
help-teleport = Der Ball springt von Wand zu Wand. Dann muss die Mischung zurückgesetzt werden.
teleport-off = Keiner
teleport-smeared = Ohne Zurücksetzen
teleport-reset = Mit Zurücksetzen
preset-teleport = Teleport
stage-smears = verschmiert
smooth-smears = Verschmiert den Teleport. Frames auf dem Rückweg bei { $fps }: { $frames }.

## The spiral of death

scene-spiral = Todesspirale
question-spiral = Das Spiel hat viel zu tun. Welche Schleife kommt ins Kriechen?
group-load = Last
param-busycost = Schritt unter Last
help-busycost = Die echte Rechenzeit eines Schritts, während das Spiel ausgelastet ist.
param-stepcost = Ruhiger Schritt
help-stepcost = Die echte Rechenzeit eines Schritts sonst.
param-framecost = Frame-Kosten
help-framecost = Die echte Zeit zum Zeichnen eines Frames, ohne Schritte.
param-busyat = Last ab
help-busyat = Wann die Last beginnt.
param-busyfor = Last für
help-busyfor = Wie lange die Last dauert.
param-maxsteps = Max. Schritte
help-maxsteps = Wie viele Schritte ein Frame in den zwei Bahnen mit Limit ausführen darf.
param-cap = Frame-Limit
help-cap = Mit Limit schläft ein früh fertiger Frame, bis die Bildrate den nächsten erlaubt.
cap-on = Schlafen
cap-off = Keins
lane-catch-up = Immer aufholen
lane-drop-debt = Limit, verwerfen
lane-keep-debt = Limit, nachholen
machine-capped = max. { $fps }
machine-uncapped = frei
preset-light-load = Leichte Last
preset-sagging = Einbruch
preset-spiral = Spirale
preset-no-way-out = Kein Ausweg
remark-all-steps = jeder fällige Schritt läuft
remark-most-steps = höchstens { $most } je Frame,
remark-dropped = der Rest entfällt
remark-kept = der Rest bleibt fällig
axis-frame-time =
    Frame-Zeit (ms): unten Arbeit, oben Schlaf
    ms: Arbeit, oben Schlaf
    ms
graph-busy = Last
stage-falls-to = fällt auf { $fps }
stage-lowest = min. { $fps }
heading-lowest-rate = tiefste Bildrate
heading-behind = Rückstand
probe-work = { $steps } { $steps ->
        [one] Schritt
       *[other] Schritte
    }, { $work } Arbeit, { $sleep } Schlaf
spiral-of-death = Spirale: { $step } Schritt kosten { $cost }, Frames wachsen auf { $longest }.
spiral-of-death-scaled = Spirale: alle { $step } ein Schritt zu { $cost }, Frames wachsen auf { $longest }.
spiral-freezes = Friert ein: in den letzten { $left } endet kein Frame.
spiral-drops = Bleibt bei { $lowest } oder mehr, in Zeitlupe: { $lost } verloren.
spiral-repays = Bleibt bei { $lowest } oder mehr und holt { $debt } im Zeitraffer nach.
spiral-owes = Bleibt bei { $lowest } oder mehr, schuldet am Ende aber { $debt }.
spiral-sleeps = Hält { $fps } und schläft { $share } der Zeit.
spiral-sags = Sinkt auf { $lowest }, hält aber mit der Uhr mit.

## The ship

scene-ship = Raumschiff
question-ship = Dieselben Tasten lenken alle. Übernimm mit den Pfeilen.
group-ship = Schiff
param-mode = Bewegung
help-mode = Zwei Tasten zugleich ergeben eine Diagonale der Länge √2, wenn man nicht normiert.
mode-fly = Fliegen
mode-walk = Gehen
mode-walk-normalized = Gehen, normiert
param-thrust = Schub
help-thrust = Die Beschleunigung des Schiffs in Bugrichtung.
param-turn = Drehung
help-turn = Wie schnell das Schiff dreht.
param-left = Taste links
help-left = Die Zeiten, zu denen die linke Taste gedrückt, gelöst, gedrückt wird und so fort.
param-right = Taste rechts
help-right = Dasselbe für die rechte Taste.
param-up = Taste vor
help-up = Dasselbe für die Vorwärtstaste.
param-down = Taste zurück
help-down = Dasselbe für die Rückwärtstaste.
preset-flight = Flug
preset-two-machines = Zwei Rechner
preset-walk = Schnelle Diagonalen
preset-walk-normalized = Normiertes Gehen
axis-speed =
    Tempo (m/s)
    m/s
graph-walking-speed = Solltempo
gauge-radar =
    Radar { $value }, dreht 30°/s
    Radar { $value }
gauge-health =
    Leben { $value }, heilt 8%/s
    Leben { $value }
gauge-timer =
    Timer { $value }, läuft ab
    Timer { $value }
stage-wraps = Die Ränder sind verbunden
stage-off = { $gap } daneben
heading-travelled = Weg
heading-apart = Abstand zum festen
ship-pace = Bei { $fps } läuft alles mit { $pace } Tempo. Endet { $gap } daneben.
ship-drifts = Endet { $gap } vom Schiff mit festem Schritt.
ship-fixed = Macht { $steps } gleiche Schritte, egal was die { $frames } Frames tun.
ship-sliced = Diese Engine teilt Frames in Schritte: sie sind nicht fest.
ship-parked = Keine Taste bewegt es in diesem Lauf.
ship-fixed-on-both = { $gap } Unterschied, da die Rechner die Tasten zu anderen Zeiten lesen.
ship-ends-apart = Die Rechner enden { $gap } auseinander.
walk-too-fast = Diagonal geht es mit { $fastest } statt { $speed }.
walk-even = Keine Richtung ist schneller als { $fastest }.
walk-straight = Geht mit { $fastest }, und nie diagonal.

## Falling

scene-fall = Fallen
question-fall = Unterscheidet der Widerstand im Spiel Stahl von Papier?
question-fall-formulas = Vier Formeln, ein Widerstand. Welche fällt richtig?
compare-bodies = Drei Körper
compare-formulas = Dämpfungsformeln
lane-game = Wie im Spiel
lane-ping-pong = Tischtennisball
lane-steel = Stahlkugel
lane-sheet = Flaches Blatt
lane-linear = Linear
lane-implicit = Implizit
lane-exp = Exponentiell
lane-unclamped = Linear, ungekappt
preset-three-bodies = Drei Körper
preset-formulas = Formeln
preset-reversed = Zu viel Widerstand
remark-no-mass = keine Masse, keine Fläche
remark-body = { $grams } g, { $area } cm², cd { $cd }
axis-falling =
    Fallgeschwindigkeit (m/s)
    abwärts (m/s)
    m/s
graph-terminal =
    Grenze { $speed }
    { $speed }
fall-alike = Die Regel kennt keine Masse: alle drei fallen { $fallen }.
fall-all-alike =
    alle fallen gleich
    gleich
fall-in-real-air =
    echte Luft: { $speed }
    { $speed }
fall-share = Endet bei { $share } der Grenze { $terminal }.
fall-unstable = Instabil: Schritt { $step }, doch die Grenze ist { $limit }.
fall-reverses = Fällt aufwärts: drag × step = { $share } kehrt v um.
fall-upward =
    fällt nach oben
    aufwärts
fall-turns = Zu viel Widerstand: drag × step = { $share } kehrt v um.
fall-no-drag = Ohne Widerstand wird er immer schneller, bis { $speed }.

## Rounding

scene-precision = Rundung
question-precision = Welche Plattform hält ihren Fahrplan, den gestrichelten Kasten?
question-precision-snapshots = Welche Plattform steht nach jeder Runde in ihrem Kasten?
stage-timetable = Fahrplan, nach { $time }
lane-summed = Summierte Position
lane-float-clock = Summierte Uhr
lane-exact-clock = Exakte Uhr
preset-first-seconds = Erste Sekunden
preset-one-hour = Eine Stunde
preset-working-day = Acht Stunden
preset-two-days = Zwei Tage
remark-float-position = x und v: 32-Bit-float
remark-float-clock = t ist ein 32-Bit-float
remark-exact-clock = Zeit in ganzen Ticks
axis-drift =
    dem Fahrplan voraus (s)
    voraus (s)
heading-drift = dem Plan voraus
probe-drift = { $drift } nach { $frames } Frames
precision-none = Keine Drift nach { $frames } Frames: nichts wird summiert.
precision-no-drift = Keine Drift nach { $frames } Frames: die Summen gingen auf.
precision-early = Durch Rundung bei { $fps } { $drift } zu früh.
precision-late = Durch Rundung bei { $fps } { $drift } zu spät.
precision-stopped = Bei { $fps } bleibt die Uhr bei { $reading } stehen: dt ist zu klein.
precision-leaves-rail = Entgleist bei { $fps }: ein Zug ist länger als die Schiene.

## Following

scene-follow = Verfolgen
question-follow = Eine Kamera folgt der Figur. Zieh die Figur: Wer hält mit?
param-fraction = Anteil je Frame
help-fraction = Der Anteil des Abstands, den die erste Bahn je Frame schließt.
param-halflife = Halbwertszeit
help-halflife = Die Zeit, in der die anderen Bahnen den Abstand halbieren sollen.
param-target = Ziel
help-target = Wann sich das Ziel bewegt, und wohin.
lane-constant = Fester Anteil
lane-times-dt = k · dt
lane-decay = 1 − exp(−k·dt)
preset-slow-frames = Langsame Frames
preset-laptop-and-desktop = 30 und 144 FPS
preset-hopping-target = Springendes Ziel
preset-camera-hitch = Ein langer Frame
remark-half-life = bei { $fps }: halb in { $time }
remark-rate = k = { $rate }
remark-share = bei { $fps }: { $share } je Frame
follow-overshoots = Schießt bei { $fps } um { $gap } hinaus: k × dt ist { $share }, mehr als der ganze Abstand.
follow-half-life = An die Bildrate gebunden: Bei { $fps } halbiert sich der Abstand in { $time } statt { $wanted }.

## Timers

scene-timers = Timer
question-timers = Eine Waffe soll { $rate } Schüsse pro Minute abgeben. Welche tut es?
param-rate = Feuerrate
help-rate = Wie viele Schüsse die Waffe pro Minute abgeben soll.
compare-waits = Wartezeiten
compare-clumps = Mehrere je Frame
lane-count-frames = Frames zählen
lane-reset = Auf 0 setzen
lane-subtract = Abziehen
lane-all-due = Aufholen
lane-wait = Coroutine
lane-spread = Eigener Moment
preset-machine-gun = 600 pro Minute
preset-coroutine = Warten in der Coroutine
preset-slow-gun = Sehr langsamer Rechner
preset-particles = Partikel
remark-while = wie while (timer >= period)
remark-wait = wie WaitForSeconds(period)
remark-age = jeder fliegt um sein Alter vor
axis-shots = Schüsse
heading-shots-off = neben dem Plan
probe-shots = Schüsse in diesem Frame: { $count }
stage-rate = { $rate }
stage-rate-at = { $fps }: { $rate }
timers-wrong-rate = Bei { $fps } sind es { $rate } Schüsse pro Minute statt { $wanted }.
timers-uneven = Endet pünktlich, weicht bei { $fps } aber um bis zu { $off } ab.
timers-clumps = Hält den Takt, doch bei { $fps } kommen bis zu { $burst } Schüsse auf einmal.
timers-spreads = Hält den Takt, und jeder Schuss startet zu seinem Moment.
timers-on-time = Hält den Takt: Jeder Schuss fällt in dem Frame, in dem er fällig ist.

## Pause

scene-pause = Pause
question-pause = Die Zeitskala fällt auf 0. Erscheint das Menü, und überlebt der Tacho?
question-pause-slowed = Das Spiel wird langsamer. Soll sein Menü das auch?
group-pause = Pause
param-pausescale = Skala in der Pause
help-pausescale = Multipliziert jedes Delta in der Pause: 0 hält das Spiel an, mehr ist Zeitlupe.
param-pauseat = Pause bei
help-pauseat = Frames ab dieser Zeit liegen in der Pause.
param-pausefor = Dauer der Pause
help-pausefor = Wie lange die Pause in echter Zeit dauert.
param-fade = Einblenden
help-fade = Wie lange das Menü zum Einblenden brauchen soll.
lane-scaled = Blende mit dt
lane-unscaled = Blende, unskaliert
lane-divided = Durch dt teilen
lane-guarded = Erst dt prüfen
preset-pause-menu = Pausenmenü
preset-hit-stop = Trefferstopp
axis-menu = Deckkraft des Menüs
axis-gauge = Tacho (m/s)
heading-game-time = Spielzeit
probe-deltas = dt { $delta }, unscaledDt { $length }
stage-paused = Pause
stage-slowed = Zeit { $scale }
stage-menu = Menü { $share }
stage-speed = Tempo { $speed }
pause-never-comes = Kein Urteil: Kein Frame beginnt in der Pause.
pause-nan = Ab { $time } ist { $name } keine Zahl mehr, wie nach 0/0.
pause-never-shows = Das Menü erscheint nie: Seine Blende steht in der Pause still.
pause-wrong-pace = Das Menü blendet mit { $pace } seines Tempos ein.
pause-strays = Die Blende beginnt in echter Zeit, hält sie aber nicht.
pause-real-time = Das Menü blendet in echter Zeit ein, wie es soll.
pause-guarded = Obwohl dt in der Pause 0 ist, bleibt { $name } eine Zahl.
pause-never-zero = Hier ist dt nie 0, also bleibt { $name } eine Zahl.

## Replay

scene-replay = Wiederholung
question-replay = Zwei Rechner spielen dieselben Tasten ab. Fahren sie gleich?
lane-by-clock = Nach Uhrzeit
lane-by-step = Nach Schritt
lane-dropping = Verwirft Schritte
preset-same-keys = Dieselben Tasten
preset-uneven-frames = Ungleiche Frames
preset-ten-seconds = Zehn Sekunden
remark-by-clock = Tasten, wie der Frame sie sieht
remark-by-step = Tasten dieses Schritts
remark-drops = nach Schritt, bis { $most } je Frame
heading-off-recording = neben der Aufnahme
stage-parts =
    weicht ab Schritt { $step } ab
    ab Schritt { $step }
stage-in-step = Schritt für Schritt
stage-steps-behind =
    Schritte zurück: { $count }
    −{ $count }
replay-parts = Bei { $fps } verlässt es die Aufnahme in Schritt { $step } und endet { $gap } daneben.
replay-behind = Jeder Schritt stimmt, doch bei { $fps } liefen nur { $steps } von { $due }.
replay-repeats = Jeder Schritt stimmt mit der Aufnahme überein.

## Sandbox

scene-sandbox = Sandkasten
question-sandbox = Schreibe eine eigene Regel. Tut sie auf beiden Rechnern dasselbe?
param-watch = Beobachten
help-watch = Die gezeichnete Variable. Fehlt sie in der Regel, gilt die erste, die sich ändert.
axis-change =
    Änderung von { $name } pro Sekunde
    Änderung pro Sekunde
heading-variable = { $name }
heading-change = Fläche = Änderung

## The editor

edit = Code bearbeiten
edit-lane = Code von { $lane } bearbeiten
focus-on = { $lane } vergrößern
focus-all = Alle
versus = Vergleich
versus-none = Mit nichts
position-graph = Ortsgraph
loop = Spielschleife
loop-copy = Schleife kopieren für
loop-on = Nächste Zeile
loop-back = Vorige Zeile
loop-invitation = Jeder Frame füllt den Tank, jeder Schritt leert ihn. Geh es Zeile für Zeile durch.
loop-too-long = Dieser Frame liegt zu weit im Lauf, um ihn durchzugehen.
loop-measure = Frame { $frame } dauerte { $time } auf der Wanduhr.
loop-clamp = Die Grenze kürzt ihn auf { $most }. Die übrigen { $lost } sind verloren.
loop-no-clamp = Das liegt unter der Grenze von { $most }, also bleibt alles.
loop-scale = Die Zeitskala macht daraus { $time } Spielzeit.
loop-fill = Die { $time } des Frames kommen zum Rest von { $before }: { $level }.
loop-due = { $level } reichen für einen Schritt von { $step }.
loop-not-due = { $level } sind weniger als ein Schritt von { $step }, also endet die Schleife.
loop-limit = Der Frame hat sein Limit von { $steps } Schritten erreicht, also endet die Schleife.
loop-step = Schritt { $number } dieses Frames bewegt das Spiel. Er ist immer gleich lang: { $step }.
loop-drain = Der Schritt hat seine Zeit verbraucht. Es bleiben { $level }.
loop-drop = Ganze Schritte, die nicht liefen, entfallen: { $lost }.
loop-alpha = Der Rest von { $level } wird zu alpha: { $alpha } des Wegs zum nächsten Schritt.
loop-update = Update läuft einmal, egal wie viele Schritte es gab.
loop-draw = Frame { $frame } wird gezeichnet. Schritte darin: { $steps }. Rest für den nächsten: { $level }.
caption-edited = bearbeitet
editor-label = Code: { $lane }
editor-close = Editor schließen
undo = Rückgängig
redo = Wiederholen
editor-restore = Original
editor-watching = Zeige: { $name }
editor-fine = Es läuft beim Tippen, und der Link enthält deine Änderungen.
editor-mistake = Noch nicht ausgeführt: { $mistake }
editor-hint = Tipp: { $hint }
editor-more-fields = Weitere Felder
editor-show-as = Zeigen als
editor-as-rule = Die Regel
editor-printed = Fertig zum Einfügen in dein Projekt. Zum Ändern wähle „Die Regel“.

## Mistakes in rules

rule-in-lane = rule.{ $lane }: { $remark }
rule-at = Zeile { $line }, Spalte { $column }: { $remark }
rule-too-long = eine Regel darf höchstens { $most } KB lang sein.
rule-too-deep = das ist mehr als { $most } Ebenen tief verschachtelt.
rule-unexpected = erwartet: { $wanted }, gefunden: „{ $found }“.
rule-ends-early = erwartet: { $wanted }, aber die Regel endet hier.
rule-wanted-top = eine Variable, „void Update()“ oder „void FixedUpdate()“
rule-wanted-symbol = „{ $symbol }“
rule-wanted-name = ein Name
rule-wanted-value = ein Wert
rule-wanted-operator = ein Operator
rule-wanted-vector = Vector2 oder Vector3
rule-wanted-assignment = eine Zuweisung wie „=“ oder „+=“
rule-open-comment = dieser Kommentar wird nie mit „*/“ geschlossen.
rule-no-loops = Regeln haben keine Schleifen. Die Spielschleife ruft Update für dich immer wieder auf.
rule-unknown-callback = die Schleife ruft Start, FixedUpdate, Update und LateUpdate auf, aber nie „{ $name }“. Rufe es von dort auf.
rule-unknown-type = es gibt keinen Typ „{ $name }“. Es gibt: double, float, int, bool, Vector2, Vector3.
rule-no-such-statement = Regeln haben kein „{ $word }“. Nimm if und else, und zum Warten einen Timer: „t += dt“.
rule-no-text = eine Regel kennt nur Zahlen, Vektoren und bool. Text kann nur eine Taste nennen.
rule-var-without-value = „var“ braucht einen ersten Wert, um den Typ zu bestimmen.
rule-no-engine = „{ $name }“ gibt es hier nicht.
rule-advised = { $unknown } { $advice }
advice-transform = Es gibt transform.position, Translate und Rotate sowie Move und isGrounded eines CharacterController.
advice-rigidbody = Hier läuft keine Physik-Engine. Führe eine eigene Geschwindigkeit und addiere sie mal dt zu transform.position.
advice-ground = Der Boden ist flach, teste also „transform.position.y <= 0“.
advice-other-object = Es gibt nur dieses eine Objekt. Halte die Position des anderen in einem eigenen Vector3.
advice-input = Nimm Input.GetKey, GetKeyDown, GetButtonDown oder GetAxis, oder einfach „pressed“ und „held“.
advice-random = Nimm random(), das eine Zahl von 0 bis 1 liefert.
advice-time = Lesbar sind Time.deltaTime, Time.fixedDeltaTime und Time.time. Der Zeitfaktor hat einen Regler unter Mehr.
advice-maths = Schreibe es mit x, y, z und Funktionen wie sqrt, sin und lerp aus.
rule-wanted-key = nenne die Taste direkt hier, als KeyCode.Space oder "Jump".
rule-no-such-key = „{ $name }“ wird hier nie gedrückt. Es gibt die Leertaste, die Pfeile und W, A, S, D.
rule-calls-itself = „{ $name }“ ruft sich selbst auf und endet vielleicht nie. Das Wiederholen übernimmt die Spielschleife.
rule-gives-nothing = „{ $name }“ liefert keinen Wert.
rule-returns-nothing = diese Funktion ist void und kann keinen Wert zurückgeben.
rule-value-unused = das liefert einen Wert, den nichts nutzt. Weise ihn einer Variablen zu.
rule-helper-too-rich = eine Funktion mit Wert darf hier nur deklarieren, testen und zurückgeben. Mache sie void und halte das Ergebnis in einer Variablen.
rule-random-twice = diese Zufallszahl wird zweimal gebraucht. Speichere sie erst in einer Variablen von Update.
rule-too-large = mit allen ausgeschriebenen Funktionsaufrufen ist diese Regel zu groß.
rule-too-costly = diese Regel braucht bis zu { $each } Operationen je Update. Das ergibt { $all } Mrd., die Grenze ist { $most } Mrd. Rufe weniger Funktionen auf, senke duration oder erhöhe step.
rule-declared-twice = „{ $name }“ ist zweimal deklariert.
rule-bad-number = „{ $number }“ ist keine Zahl.
rule-int-too-large = { $number } ist zu groß für int. Mit „.0“ wird es ein double.
rule-unknown-variable = es gibt keine Variable „{ $name }“.
rule-unknown-function = es gibt keine Funktion „{ $name }“.
rule-these-exist = { $unknown } Es gibt: { $known }.
rule-did-you-mean = { $unknown } Meintest du „{ $name }“?
rule-unknown-member = { $owner } hat kein „{ $name }“.
rule-argument-count = { $name } nimmt { $count } { $count ->
        [one] Wert
       *[other] Werte
    }.
rule-read-only = „{ $name }“ ist vorgegeben und lässt sich nicht ändern.
rule-not-assignable = nur einer Variablen lässt sich etwas zuweisen.
rule-wrong-type = erwartet: { $wanted }, aber das ist { $found }.
rule-bad-operands = „{ $sign }“ geht nicht mit { $left } und { $right }.
rule-integer-division = { $above } / { $below } teilt ganze Zahlen und ergibt { $result }. Schreibe { $above }.0 / { $below }.
rule-does-nothing = es gibt weder Update noch FixedUpdate, also ändert sich nichts.
rule-nan = „{ $name }“ ist ab Frame { $frame } bei { $fps } NaN. Suche nach 0 / 0 oder der Wurzel einer negativen Zahl.
rule-infinite = „{ $name }“ ist ab Frame { $frame } bei { $fps } unendlich: durch null geteilt oder zu groß geworden.
rule-overflow = ein int lief in Frame { $frame } bei { $fps } über. Es fasst nur bis 2147483647.
rule-stopped = in Frame { $frame } bei { $fps } wurde eine Ganzzahl durch null geteilt, was den Lauf stoppte.
rule-needs-press = die Regel wartet auf die Leertaste, und kein Druck ist gesetzt. Drücke sie beim Abspielen oder ergänze press=0.

## Hints on rules that run

hint-units = „{ $name }“ ist in { $unit }, aber „{ $other }“ in { $found }: { $cure }.
cure-multiply = multipliziere mit dt
cure-one-dt-less = es hat ein dt zu viel
cure-units = prüfe die Formel oder die Einheiten in den Kommentaren
hint-constant = „{ $name }“ ändert sich in jedem Frame gleich viel, egal wie kurz. Nimm eine Rate pro Sekunde mal dt.
hint-factor = „{ $name }“ wird in jedem Frame mit demselben Faktor skaliert. Für einen Faktor von 60 FPS nimm pow(factor, 60 * dt).
hint-share = „{ $name }“ bewegt sich in jedem Frame um denselben Anteil. Nimm 1 - exp(-rate * dt) als Anteil.
hint-dt-twice = der Zuwachs von „{ $name }“ enthält dt zweimal, kürzere Frames bremsen es also. Multipliziere einmal mit dt.
hint-chance = jeder Frame hat dieselbe Chance, mehr Frames heißt mehr Treffer. Vergleiche mit 1 - exp(-rate * dt).
hint-integer-division = das teilt ganze Zahlen, { $above } / { $below }, und ergibt { $result }. Mache eine davon zu float.
scene-gallery = Bug beheben
param-bug = Bug
help-bug = Welcher Bug der Galerie sich öffnet. Er bringt Regel, Ziel und Vorgaben mit.
heading-from-goal = vom Ziel
axis-change-in =
    Änderung von { $name } ({ $unit })
    { $unit }
show-cure = Lösung zeigen
judging = Prüfe das Ziel bei jeder Bildrate…
status-met = Ziel erreicht. { $why }
status-missed = Noch nicht. { $evidence }
sweep-goal-met = Es bleibt ab { $lowest } höchstens { $tolerance } vom Ziel entfernt.
sweep-goal-mean-met = Mittel und Streuung von { $seeds } Läufen passen ab { $lowest } zum Ziel.
sweep-goal-missed = Bei { $pace } liegt es { $miss } neben dem Ziel, erlaubt sind { $tolerance }.
sweep-goal-mean-missed = Bei { $pace } liegt das Mittel von { $seeds } Läufen { $miss } daneben, erlaubt sind { $tolerance }.
sweep-goal-spread-missed = Bei { $pace } streuen die Läufe um { $spread } statt um etwa { $wanted }.
sweep-goal-clock = Die Zahlen passen, doch { $name } folgt nur der Uhr: Nach einem Stoß springt es zurück.
bug-gravity-only = Bewegung ohne dt
goal-gravity-only = Lass es auf jedem Rechner in 2 s um 40 m fallen.
cured-gravity-only = Beide Zeilen sind Raten, also bekommen beide dt. Mit dem Mittel aus altem und neuem Tempo wird es exakt.
bug-dt-twice = dt zweimal
goal-dt-twice = Lass es auf jedem Rechner 100 px pro Sekunde laufen.
cured-dt-twice = Ein Tempo wird einmal mit dt multipliziert. Die riesige Konstante hatte das zweite nur verdeckt.
bug-mouse = Maus mal dt
goal-mouse = Drehe auf jedem Rechner 0,1° je Mausschritt.
cured-mouse = Die Maus meldet eine Menge, die schon mit dem Frame wächst. Nur eine Rate, etwa vom Stick, bekommt dt.
trial-mouse = Die Zahlen passen, doch bei anderer Mausbewegung folgt es MouseCounts() nicht.
bug-friction = Reibung pro Frame
goal-friction = Lass es etwa 1,6 m rutschen, wie bei 60 FPS.
cured-friction = Ein Faktor bekommt dt im Exponenten. Exakt wird es, wenn der Weg derselben Kurve folgt wie das Tempo.
bug-lerp = Lerp mit Konstante
goal-lerp = Lass es auf jedem Rechner so einschwenken wie bei 60 FPS.
cured-lerp = Der Rest des Abstands wird in jedem Frame multipliziert, also gehört dt in den Exponenten.
bug-spring = Steife Feder
goal-spring = Lass die Feder zur Ruhe kommen, selbst bei 5 FPS.
cured-spring = Eine steife Feder schießt in langen Frames über. Kurze feste Schritte halten sie bei jeder Bildrate stabil.
bug-chance = Chance pro Frame
goal-chance = Erzeuge auf jedem Rechner etwa 6 Zufallsfunken in 10 s.
cured-chance = Eine Chance braucht die Frame-Länge: bei einer Rate pro Sekunde ist sie 1 − e^(−rate·dt).
bug-shove = Zufallsstoß
goal-shove = Lass es auf jedem Rechner in 1 s etwa 7,7 px wandern.
cured-shove = Zufallsschritte heben sich teils auf, ihre Streuung wächst mit der Wurzel der Anzahl. Rauschen bekommt √dt.
bug-whole-pixel = Ganze Pixel
goal-whole-pixel = Lass es auf jedem Rechner 100 px pro Sekunde laufen.
cured-whole-pixel = Ein int verliert in jedem Frame den Bruchteil. Behalte die exakte Position und runde nur zum Zeichnen.
bug-rounded-speed = Gerundetes Tempo
goal-rounded-speed = Mache den Sprung auf jedem Rechner 45,6 Einheiten hoch.
cured-rounded-speed = Das Runden des Tempos ändert die Schwerkraft, je Rate anders. In Quake III wählte man dafür 125 FPS.
bug-cooldown = Abklingzeit
goal-cooldown = Lass es auf jedem Rechner 600-mal pro Minute feuern.
cured-cooldown = Den Timer auf 0 zu setzen wirft Zeit weg. Behalte den Rest und gib jeden fälligen Schuss ab.
bug-other-tab = Zurück im Tab
goal-other-tab = Mache nach 3 s Stillstand ohne Satz weiter.
gallery-goal = Ziel: { $name } = { $value }
gallery-mean = Ziel: { $name } = { $value } im Mittel
cured-other-tab = Eine Kappung von dt verhindert, dass ein langer Frame alles auf einmal bewegt. Der Preis ist die verlorene Zeit.
trial-other-tab = Diese Pause übersteht es, eine spätere von 2 s aber nicht.
param-engine = Engine
help-engine = Wessen Spielschleife simuliert wird. Sie bringt ihre Vorgaben und Namen mit.
engine-plain = Einfache Schleife
engine-unity = Unity
engine-unreal = Unreal
engine-unreal-substep = Unreal, Teilschritte
engine-apparatus = Apparatus
engine-godot = Godot
engine-bevy = Bevy
engine-libgdx = libGDX
param-stepcap = Schrittlimit
help-stepcap = Die meisten Schritte, die ein Frame ausführt. Die Zeit weiterer geht verloren.
param-frames = Frame-Zeiten
help-frames = Echte Frame-Zeiten in Millisekunden. Sie ersetzen die Bildrate.

## The scene

scene-engines = Engines
question-engines = Was tut jede Engine nach einem langen Frame?
question-engines-steady = Wie macht jede Engine aus denselben Frames Schritte?
engines-long-frame = langer Frame
group-chosen = Deine Schleife
lane-unity = { engine-unity }
lane-godot = { engine-godot }
lane-unreal = { engine-unreal }
lane-bevy = { engine-bevy }
lane-unreal-substep = { engine-unreal-substep }
lane-chosen = { group-chosen }
preset-stall = 1 s Stillstand
preset-slow-motion = Zeitlupe
preset-slow-machine = Langsamer Rechner
preset-fast-machine = Schneller Rechner
axis-game-time =
    simulierte Zeit (s)
    Zeit (s)
axis-steps =
    Schritte pro Frame
    Schritte
heading-most-steps = max. Schritte
heading-lost = verloren
probe-steps = Delta { $delta }, Schritte: { $steps }
engines-loses = Verliert { $lost } für immer. Kein Delta über { $delta }.
engines-physics-loses = Die Physik verliert { $lost }, das Delta reicht bis { $delta }.
engines-idles = Verliert nichts. Frames ohne Schritt: { $idle } von { $count }.
engines-keeps-up = Verliert nichts, mit bis zu { $most } { $most ->
        [one] Schritt
       *[other] Schritten
    } pro Frame.

## Captures

capture = Echte Frame-Zeiten
machine-captured = Messung
capture-intro = Führe diese Szene mit den Frames deines Spiels oder dieses Geräts aus. Ziehe eine Datei hierher, wähle eine oder füge eine Liste ein. Nichts verlässt diesen Rechner.
capture-formats = Gelesen werden PresentMon, OCAT, FrameView, CapFrameX, MangoHud, FRAPS, Unreals CSV-Profiler und einfache Delta-Listen.
capture-pick = Datei wählen
capture-paste = Einfügen
capture-record = Gerät messen
capture-run = Abschnitt ausführen
capture-drop = Gleichmäßige Frames
capture-pasted = Eingefügt
capture-this-device = Dieses Gerät
capture-paste-blocked = Die Zwischenablage ist hier gesperrt. Drücke Strg+V oder wähle eine Datei.
capture-reading = Lese…
capture-recording = Die Frames dieses Bildschirms werden gemessen. Lass das Fenster sichtbar.
capture-own-log = eine Liste
capture-source = { $tool }, Spalte „{ $column }“, Einheit: { $unit }
capture-process = Prozess
capture-unit = Einheit
capture-stream = { $process } ({ $id }), Frames: { $count }
capture-figures = Frames: { $count }. Mittel { $mean } ({ $rate }), 1% Low { $low }, schlechtester { $worst }.
capture-in-use = { $count }, Mittel { $rate }
capture-skipped = Zeilen übersprungen, { $why }: { $count }.
skipped-no-number = ohne Frame-Zeit
skipped-not-positive = mit Zeit 0 oder weniger
skipped-too-long = länger als 600 s
skipped-cut-off = am Ende abgeschnitten
skipped-streams = von zu vielen Prozessen
skipped-totals = als Summen oder Mittelwerte
capture-sampled = Diese Zeilen sind Stichproben im Abstand von { $gap }. Die Frames dazwischen fehlen in der Datei.
capture-left-out = Zum Beispiel Zeile { $line }: „{ $text }“.
capture-maybe-sampled = Jede Zeile gilt als ein Frame. Sind es Stichproben oder Mittelwerte, waren die echten Frames ungleichmäßiger.
axis-capture = Frame-Zeit (ms)
capture-drag = zum Wählen ziehen
capture-from = Anfang des Abschnitts
capture-stretch = Frames ab { $from }: { $count }. Sie stehen im Link.
capture-stretch-long = Frames ab { $from }: { $count }. Das sind zu viele für einen Link.
capture-ask-stream = Welcher Prozess ist das Spiel?
capture-ask-column = Welche Spalte enthält die Frame-Zeiten?
capture-column = { $title }, etwa { $sample }
capture-ask-unit = Zeile { $line } hat { $sample } in der Spalte „{ $title }“. Welche Einheit ist das?
capture-which-unit = Welche Einheit haben die Zahlen?
capture-ask-values = Die Zahlen laufen in eine Richtung, wie eine Uhr. Was sind sie?
values-timestamps = Die Zeiten, zu denen Frames endeten
values-deltas = Die Längen der Frames
scale-s = Sekunden
scale-ms = Millisekunden
scale-us = Mikrosekunden
scale-ns = Nanosekunden
scale-fps = Frames pro Sekunde
capture-no-times = Keine Frame-Zeiten gefunden. Gebraucht wird eine Messung als CSV oder eine Liste mit einer Zeit je Zeile.
capture-shifted = Zeile { $line } hat { $cells } Zellen unter { $titles } Titeln. Bei Dezimalkommas müssen Semikolons die Zellen trennen.
capture-source-code = Das ist Quellcode, keine Frame-Zeiten. Zum Ausführen dient --rule.
capture-other-json = Dieses JSON ist weder eine Aufnahme von CapFrameX noch eine einfache Liste von Zahlen.
capture-too-large = Eine Messung darf bis zu { $most } MB groß sein.
capture-too-many = Eine Messung darf bis zu { $most } Millionen Frames haben.
frames-left-out = Dieser Link entstand mit mehr echten Frame-Zeiten, als ein Link fasst. Öffne die Messung erneut.
frames-end-early = Die echten Frames dauern nur { $end }, daher endet der Lauf dort und nicht bei { $wanted }.
lessons = Lektionen
course-invitation = Vorhersagen, testen, erklären.
course-finished = Fertig: { $finished } von { $count } Lektionen
course-start = Anfangen
course-go-on = Weiter
course-answered = { $answered } von { $count } gelöst
course-lesson-finished = Fertig
title-loop = Die Spielschleife
title-delta-time = Tempo mal dt
title-area = Weg ist Fläche
title-acceleration = Warum dt nicht reicht
title-fixed-step = Der feste Schritt
title-callbacks = Update, FixedUpdate, LateUpdate
title-jump = Der Sprung
title-drag = Widerstand und Reibung
title-long-frames = Lange Frames
title-spiral = Die Todesspirale
title-smoothing = Zeichnen zwischen Schritten
title-input = Tastendrücke
title-formulas = Formeln und Rundung
title-engines = Echte Engines
title-following = Eine Kamera, die folgt
title-timers = Timer und Abklingzeiten
title-pause = Pause und Zeitlupe
title-replay = Wiederholungen
title-real-script = Ein echtes Skript reparieren
lesson-open-file = Lektionsdatei öffnen…
lesson-open-again = Dieser Link gehört zu einer Lektionsdatei, die auf einem anderen Gerät geöffnet wurde. Öffne die Datei hier.
lesson-unsaved = Deine Antworten werden nicht gespeichert: Der Speicher ist voll oder gesperrt. Sichere am Ende die Zusammenfassung.
lesson-step = Schritt { $number } von { $count }
lesson-leave = Lektion verlassen
lesson-back = Zurück
lesson-next = Weiter
lesson-run = Ausführen
lesson-to-end = Zum Ende
lesson-next-lesson = Nächste Lektion
lesson-explore = Frei erkunden
lesson-prediction = Deine Vorhersage
lesson-choose-first = Wähle zuerst eine Antwort.
lesson-type-first = Gib zuerst deine Vorhersage ein. Raten genügt.
lesson-sketch-first = Zeichne zuerst deinen Graphen. Raten genügt.
lesson-write-first = Schreibe zuerst deine Antwort.
lesson-your-words = Deine Antwort in eigenen Worten
lesson-send = Antworten
lesson-hint = Tipp { $number } von { $count }
lesson-drag-marker = Zieh mich
lesson-marker = Wo der Körper ankommt
lesson-unreported = Das Kurssystem antwortet nicht, daher zählen deine letzten Antworten vielleicht nicht. Speichere sie, bevor du gehst.
lesson-script-unmended = Die Prüfung findet das Skript noch nicht bei jeder Bildrate gleich.
lesson-script-feel = Es muss noch tun, was es bei 60 FPS tat, wo es auf etwa { $value } kam.
sketch-invitation = Zeichne hier die Geschwindigkeit
sketch-area = Deine Fläche: { $area }
sketch-clear = Leeren
sketch-moment = Zeitpunkt
sketch-velocity = Tempo
sketch-with-area = eine Skizze mit der Fläche { $area }
sketch-true-area = Die Fläche des Graphen ist { $area }.
sketch-fits = Deine Skizze hat die Form und die Fläche des echten Graphen.
sketch-shape-only = Die Form passt, aber die Fläche weicht zu stark ab.
sketch-area-only = Die Fläche passt, aber die Form ist eine andere.
sketch-neither = Form und Fläche weichen vom echten Graphen ab.
names-of-metres = meter
names-of-metres-per-second = meterprosekunde
names-of-seconds = sek sekunde
names-of-milliseconds = millisekunde
names-of-percent = prozent
lesson-not-a-number = „{ $value }“ ist keine Zahl. Schreibe eine wie { $example }.
lesson-you-said = Deine Antwort: { $answer }
lesson-right = Richtig. { $answer }
lesson-close = Nah genug: { $said }. Die Antwort ist { $answer }.
lesson-wrong = Die Antwort: { $answer }
lesson-solved = Gelöst.
lesson-not-yet = Noch nicht gelöst. { $why }
goal-unmet = Das gilt noch nicht: { $formula }
goal-off = { $name } ist { $value } und muss { $wanted } sein.
goal-under = unter { $limit }
goal-at-most = höchstens { $limit }
goal-over = über { $limit }
goal-at-least = mindestens { $limit }
goal-exactly = genau { $limit }
goal-other-than = ungleich { $limit }
lesson-strays = Es wurde mehr geändert, als die Aufgabe erlaubt. Gehe einen Schritt zurück und wieder vor.
lesson-show-solution = Lösung zeigen
lesson-show-again = Lösung einsetzen

## The summary that a student hands in, and the teacher’s key

summary-title = Deine Antworten
summary-score = Beantwortet: { $answered } von { $count }. Auf Anhieb richtig: { $right }.
summary-name = Name
summary-copy = Antworten kopieren
summary-save = Antworten speichern
summary-again = Neu beginnen
summary-again-question = Neu beginnen? Du kannst neu antworten, aber deine ersten Antworten bleiben gespeichert, und sie zählen.
summary-again-yes = Noch einmal üben
summary-again-no = Abbrechen
summary-one-file = Eine Datei enthält deine Antworten zu allen Lektionen.
summary-restarts = Neu begonnen: { $count }-mal
summary-seed = Startwert der Zahlen: { $seed }
summary-hints = Geöffnete Tipps: { $count }
summary-noted = Ohne Wertung.
summary-block = Die folgenden Zeilen sind für die Tabelle deiner Lehrkraft. Lass sie unverändert.
summary-next = Als Nächstes: { $title }
summary-right = Richtig.
summary-wrong = Falsch.
summary-solved = Gelöst.
summary-shown = Die Lösung wurde gezeigt.
summary-open = Nicht beantwortet.
key-answer = Antwort: { $answer }
key-number = Antwort: { $answer }, plus/minus { $tolerance }
key-solution = Eine Lösung:{ $answer }
key-wrong = Bei „{ $said }“: { $reply }
key-hint = Tipp: { $hint }
key-in-unit = Antworte in { $unit }.
key-needs-app = Schritt { $number } fehlt, da er nur in der App zu beantworten ist.
grades-open = Antworten einer Klasse
grades-invitation = Lege die abgegebenen Dateien hier ab, alle auf einmal. Sie bleiben auf diesem Gerät.
grades-practice = Diese Noten dienen der Übung: Wer es darauf anlegt, kann eine Datei fälschen.
grades-add = Dateien hinzufügen…
grades-save = Als CSV speichern
grades-page = Seite { $number } von { $count }
grades-counts = Lernende: { $students }. Dateien: { $files }. Nicht gelesen: { $unread }.
grades-student = Name
grades-right = Richtig
grades-restarts = Neustarts
grades-outcome = { $right } von { $answered } richtig.
grades-written = Geschriebene Antworten: { $answered }.
grades-commonest = Häufigste falsche Antworten: { $answers }
grades-damaged = Sie ist beschädigt oder abgeschnitten. Bitte darum, sie neu zu speichern.
grades-not-answers = Das ist keine Antwortdatei von Timestep Lab.
grades-is-zip = Das ist ein Zip oder ein Office-Dokument. Entpacke es, oder bitte um die Datei, wie die App sie gespeichert hat.
grades-too-large = Eine Antwortdatei darf bis zu { $most } KB haben.
grades-too-many = Eine Tabelle fasst bis zu { $most } Dateien.
grades-unreadable = Sie ließ sich nicht öffnen: { $why }
grades-no-name = Sie enthält keinen Namen, daher trägt ihre Zeile den der Datei.
grades-double = Sie hat dieselben Antworten wie { $other }, und sie zählen einmal.
grades-newer = Sie ist neuer als { $other } und ersetzt diese.
grades-older = { $other } ist neuer und zählt an ihrer Stelle.
grades-conflict = { $other } hat denselben Namen, aber andere Antworten zu „{ $lesson }“. Es zählen die in { $kept }. Sind das zwei Personen?

## Mistakes in a lesson’s file

lesson-mistake-at = { $name }, Zeile { $line }: { $mistake }
lesson-too-large = Eine Lektion darf bis zu { $most } KB groß sein.
lesson-encoding = Die Zeichen sind nicht sicher lesbar. Speichere die Datei mit der Codierung UTF-8.
lesson-syntax = Das ist kein TOML: { $why }. Text steht in "Anführungszeichen", mehrere Zeilen in """dreien""".
lesson-no-format = Die Datei muss mit format = 1 beginnen.
lesson-newer-format = Dieses Format ist für eine neuere Version von Timestep Lab.
lesson-step-count = Eine Lektion hat 1 bis { $most } Schritte, jeder mit [[step]] überschrieben.
lesson-unknown-field = „{ $name }“ hat hier keine Bedeutung. Diese haben eine: { $known }.
lesson-missing-field = „{ $name }“ fehlt.
lesson-wanted-text = „{ $name }“ braucht Text in Anführungszeichen.
lesson-wanted-number = „{ $name }“ braucht eine Zahl ab 0, nicht „{ $value }“.
lesson-wanted-section = „{ $name }“ muss ein Abschnitt mit eigenen Feldern sein.
lesson-too-wordy = „{ $name }“ darf bis zu { $most } Zeichen haben. Teile den Schritt.
lesson-no-answer = Dieser Schritt hat eine Frage und braucht daher Optionen, eine Antwort oder ein Ziel.
lesson-choice-count = Eine Frage hat 2 bis { $most } Optionen.
lesson-too-many-controls = Ein Schritt darf bis zu { $most } Regler zeigen.
lesson-in-rule = In dieser Regel, { $mistake }
lesson-bad-formula = Die Formel „{ $formula }“ ist nicht lesbar: { $why }
lesson-unknown-name = Der Lauf dieses Schritts hat kein „{ $name }“. Am nächsten sind { $known }.
lesson-not-finite = „{ $formula }“ ergibt keine endliche Zahl.
lesson-lone-brace = Einer Klammer fehlt das Gegenstück, bei „{ $place }“. Um eine zu zeigen, schreibe sie doppelt.
lesson-right-count = Genau ein „when“ muss zutreffen. Hier sind es { $count }.
lesson-wrong-is-right = Diese falsche Antwort liegt in der Toleranz der richtigen.
lesson-goal-already-met = Das Ziel ist erreicht, bevor jemand etwas tut.
lesson-solution-fails = Die Lösung erreicht das Ziel nicht. { $why }
lesson-solution-out-of-reach = Die Lösung ändert etwas, das „controls“ und „edit“ nicht anbieten.
lesson-wanted-flag = „{ $name }“ nimmt true oder false.
lesson-bad-link = Ein Link muss mit https:// oder http:// beginnen, „{ $address }“ tut das nicht.
lesson-bad-range = „{ $name }“ nimmt einen steigenden Bereich wie "2 to 8", nicht „{ $value }“.
lesson-too-many-hints = Ein Schritt darf bis zu { $most } Tipps haben.
lesson-marker-needs-road = Eine Marke braucht eine Szene, in der sich die Körper auf einer Straße bewegen.
lesson-out-of-range = Die richtige Antwort ist in diesem Bereich nicht erreichbar.
lesson-cannot-sketch = Diese Spur steht still oder ändert sich zu schnell für eine Skizze.
lesson-with-seed = Mit dem Startwert { $seed }: { $mistake }
cli-usage = { $why }. Siehe timestep-lab --help.
cli-unknown-command = Es gibt keinen Befehl „{ $word }“. Die Befehle sind run, sweep, print, diagnose, check, guide, grades, answers und list; eine Einstellung schreibt man KEY=VALUE.
cli-no-engine = Nenne die Engine mit --as und einem von { $options }.
cli-gif-to-terminal = Ein GIF ist kein Text. Leite es in eine Datei, etwa mit > figure.gif.
cli-no-picture = Das Bild ließ sich nicht zeichnen.
cli-no-answers = Hier ist keine Antwortdatei.
cli-grades-legend = Ein Zeichen je Frage: + richtig, x falsch, t Freitext, . nicht beantwortet.
cli-no-folder = Nenne einen Ordner, in den die Anleitung geschrieben wird.
cli-lane-is-formula = Die Bahn „{ $lane }“ ist eine Formel und hat keine Regel. Diese haben eine: { $options }.
cli-no-lesson = Nenne eine Lektion: ihre Datei oder ihre ID aus timestep-lab list.
cli-lesson-fine = „{ $title }“ hat keine Fehler. Geprüfte Schritte: { $count }.
cli-no-frames = --process, --from, --column, --unit und --values brauchen eine Messung: --frames FILE.
cli-input-twice = Nur --rule oder --frames kann die Standardeingabe lesen, nicht beide.
cli-doubt = { $question } Ergänze eines davon:{ $options }
cli-other-streams = Der aktivste Prozess wurde genommen. --process wählt einen anderen:{ $options }
cli-from-too-late = --from ist { $from }, aber die Messung dauert nur { $total }.
cli-cannot-write = Die Ausgabe lässt sich nicht schreiben: { $why }.
cli-scene = scene={ $id }, mit den Bahnen { $lanes }
column-key = Schlüssel
column-default = Vorgabe
column-label = Bedeutung
column-allowed = erlaubt
desktop-no-display = Es gibt keinen Bildschirm für ein Fenster: DISPLAY ist nicht gesetzt. „timestep-lab run“ gibt die Ergebnisse ohne aus.
desktop-no-window = Das Fenster ließ sich nicht öffnen ({ $why }). Es braucht einen Bildschirm und OpenGL. „timestep-lab run“ gibt die Ergebnisse ohne aus.
desktop-crashed = Timestep Lab wurde durch einen eigenen Fehler beendet. Dieser Link öffnet den letzten Stand: { $link }

## Check my script

check-says-moves = Bei { $more } FPS bewegt es sich { $times }-mal so weit wie bei { $less } FPS.
check-says-turns = Bei { $more } FPS dreht es sich { $times }-mal so weit wie bei { $less } FPS.
check-says-happens = Bei { $more } FPS geschieht { $name } { $times }-mal so oft wie bei { $less } FPS.
check-says-changes = Bei { $more } FPS ändert sich { $name } { $times }-mal so stark wie bei { $less } FPS.
check-says-values = Nach { $time } ist { $name } bei 30 FPS { $slow } und bei 144 FPS { $fast }.
check-says-means = Im Mittel ändert sich { $name } bei 30 FPS um { $slow } und bei 144 FPS um { $fast }.
check-says-slightly = Fast gleich: { $name } weicht zwischen 30 und 144 FPS um höchstens { $share } ab.
check-says-timing = Fast gleich: { $name } hält bei 30 und 144 FPS sein Tempo, verschiebt sich aber zeitlich etwas.
check-says-same = Gleich bei 30, 60 und 144 FPS: nach { $time } ist { $name } jeweils etwa { $value }.
check-says-same-on-average = { $name } ist zufällig, und im Mittel zeigt sich zwischen 30 und 144 FPS kein Unterschied.
check-says-press = Ein Tastendruck kann verloren gehen oder doppelt zählen.
check-says-capped = Die Bildrate ist auf { $cap } FPS begrenzt, also trifft es nur Rechner, die das nicht erreichen.
check-says-capped-low = Das liegt daran, dass sich das Skript auf { $cap } FPS begrenzt. Ein langsamerer Rechner wurde nicht probiert.
check-says-capped-anyway = Die Bildrate ist auf { $cap } FPS begrenzt.
check-says-line = { $others ->
    [0] Zeile { $line } ist die Ursache.
    [one] Zeile { $line } ist die Ursache, und es gibt eine weitere.
   *[other] Zeile { $line } ist die Ursache, und es gibt { $others } weitere.
    }
check-too-long = Dieses Skript ist größer als { $size } KB. Füge nur die Klasse ein, die etwas bewegt.
check-other-language = Das sieht nach { $language } aus, was die Prüfung nicht liest. Schreibe die Zeilen der Bewegung stattdessen als Regel.
check-not-code = Das sieht nicht nach Code aus. Füge ein Skript für Unity, Godot, pygame, libGDX oder den Browser ein.
check-stop-fuel = Zeile { $line } arbeitet in einem Frame zu viel, daher wurde der Lauf gestoppt. Ist es eine Endlosschleife?
check-stop-depth = Die Aufrufe in Zeile { $line } gehen zu tief, daher wurde der Lauf gestoppt. Ruft sich eine Methode endlos selbst auf?
check-stop-memory = Zeile { $line } braucht zu viel Speicher, daher wurde der Lauf gestoppt.
check-too-much-work = Dieses Skript arbeitet in jedem Frame zu viel, um es durchzuspielen. Füge nur den Teil ein, der etwas bewegt.
check-rests-on-unseen = Zeile { $line } setzt { $name } aus Code, der hier fehlt. Füge auch diesen Code ein.
check-rests-on-guess = Was sich hier ändert, wartet auf eine Bedingung aus Code, der hier fehlt. Füge auch diesen Code ein.
check-motion-unseen = Hier bewegt sich nichts dauerhaft, und Zeile { $line } überlässt den Frame einem Code, der hier fehlt. Füge auch diesen Code ein.
check-only-unseen = Bei 30 und 144 FPS hat sich nichts geändert, aber Zeile { $line } ruft Code auf, der hier fehlt. Füge auch diesen Code ein.
check-nothing-changes = Bei 30 und 144 FPS wurde nichts bewegt oder gezählt, also gibt es nichts zu vergleichen.
check-played-idle = Keine Taste wird gedrückt.
check-played-hold = { $key } wird gehalten.
check-played-tap = { $key } wird einmal kurz gedrückt.
check-played-mouse = Die Maus bewegt sich gleichmäßig.
check-played-other-way = Eine angenommene Bedingung fällt andersherum aus.
check-key-left = Die linke Pfeiltaste
check-key-right = Die rechte Pfeiltaste
check-key-up = Die obere Pfeiltaste
check-key-down = Die untere Pfeiltaste
check-key-space = Die Leertaste
check-key-mouse0 = Die linke Maustaste
check-key-mouse1 = Die rechte Maustaste
check-key-named = „{ $name }“
check-assumed-value = Für { $name } wird { $value } angenommen.
check-assumed-condition = { $code } lässt sich hier nicht bestimmen und wird daher geraten.
check-cause-per-frame-move = Das addiert in jedem Frame denselben Betrag, also bedeuten mehr Frames mehr Bewegung. Multipliziere den Betrag mit der Deltazeit des Frames.
check-cause-per-frame-change = Das addiert in jedem Frame denselben Betrag, also ändern mehr Frames den Wert schneller. Multipliziere den Betrag mit der Deltazeit des Frames.
check-cause-whole-number = Eine Ganzzahl verwirft in jedem Frame den Bruchteil der Änderung, und kürzere Frames verlieren mehr. Halte den Wert in einem float.
check-cause-frame-count = Diese Ganzzahl ändert sich einmal pro Frame, zählt also Frames statt Zeit. Mach sie zu einem float und multipliziere ihre Änderung mit der Deltazeit des Frames.
check-cause-per-frame-event = Das geschieht einmal in jedem Frame. Lass einen Timer in Sekunden entscheiden, wann es geschieht.
check-cause-per-frame-chance = Diese Chance wird in jedem Frame ausgelost, also gewinnen mehr Frames öfter. Multipliziere eine Chance pro Sekunde mit der Deltazeit des Frames.
check-cause-force-in-update = Das schiebt einmal pro Frame, und die Schübe summieren sich bis zum nächsten Physikschritt. Schiebe im festen Schritt, oder skaliere den Schub mit der Deltazeit des Frames.
check-cause-lerp-share = Das schließt in jedem Frame denselben Anteil des Abstands, also schließen mehr Frames ihn früher. Potenziere den verbleibenden Anteil mit der vergangenen Zeit.
check-cause-per-frame-damping = Das multipliziert in jedem Frame mit demselben Faktor. Potenziere den Faktor mit der vergangenen Zeit.
check-cause-mouse-delta = Die Mausbewegung ist schon der Anteil dieses Frames. Die Deltazeit verkleinert sie auf einem schnelleren Rechner, also lass sie weg.
check-cause-velocity-delta = Eine Geschwindigkeit gilt pro Sekunde, und die Engine multipliziert sie selbst mit der Zeit. Lass die Deltazeit weg.
check-cause-impulse-delta = Die Stärke eines einzelnen Stoßes hat nichts mit der Länge des Frames zu tun. Lass die Deltazeit weg.
check-cause-delta-twice = Die Deltazeit wirkt hier auf einen Betrag, der sie nur einmal oder gar nicht braucht. Lass sie hier weg.
check-cause-needless-delta = Dieser Betrag wird nicht Frame für Frame aufsummiert, also verkleinert ihn die Deltazeit auf einem schnelleren Rechner. Lass sie weg.
check-cause-fixed-delta-in-update = Das läuft einmal pro Frame, nutzt aber die Länge eines festen Schritts. Nimm die Deltazeit des Frames.
check-cause-mouse-in-fixed-step = Die Bewegung der Maus gilt für einen Frame, und ein Frame kann keinen festen Schritt haben oder mehrere. Verwende sie einmal pro Frame, oder summiere sie, bis ein fester Schritt sie übernimmt.
check-cause-press-in-fixed-step = Ein Tastendruck dauert einen Frame, und ein Frame kann keinen festen Schritt haben oder mehrere. Merke den Druck einmal pro Frame, und lösche den Merker im festen Schritt.
check-cause-press-overwritten = Der nächste Frame kann diesen Tastendruck überschreiben, bevor ein fester Schritt ihn sieht, oder zwei Schritte sehen ihn. Setze ihn hier nur, und lösche ihn im festen Schritt.
check-cause-timer-overshoot = Jede Wartezeit endet auf einem Frame, und die Zeit über ihr Ende hinaus geht verloren. Ziehe die Periode von einem Timer ab, damit der Rest erhalten bleibt.
check-cause-lerp-delta = Ein Anteil von k × Deltazeit stimmt nur ungefähr. Der exakte Anteil ist 1 − exp(−k × Deltazeit).
check-cause-step-error = Die Geschwindigkeit ändert sich während eines Frames, aber hier gilt eine für den ganzen Frame. Nimm das Mittel aus alter und neuer Geschwindigkeit, oder bewege in einem festen Schritt.
check-cause-other = Hier weichen die Rechner zuerst voneinander ab. Richte diese Änderung nach der vergangenen Zeit, oder mach sie in einem festen Schritt.
check-fix-same = Ausprobiert: mit dieser Änderung ist { $name } bei 30 und 144 FPS gleich.
check-fix-slightly = Ausprobiert: mit dieser Änderung weicht { $name } zwischen 30 und 144 FPS nur leicht ab.
check-assumed-world-step = Die Welt wird in einer anderen Datei weitergerechnet. Als Schritt wird die Länge jedes Frames angenommen.
check-assumed-fixed-steps = Es wird angenommen, dass das Update in festen Schritten läuft, auf jedem Rechner 60-mal pro Sekunde.
check-assumed-box2d-body = Ein Körper hat eine Masse von 1 kg und flachen Boden auf seiner Starthöhe.
check-cli-no-path = Nenne ein Skript oder einen Ordner zum Prüfen, oder - für die Standardeingabe.
check-cli-input-twice = Die Standardeingabe lässt sich nur einmal lesen.
check-cli-fix-one-file = --fix gibt ein Skript aus, nimmt also eine Datei oder -, und kein --format.
check-cli-empty-folder = { $name } enthält außerhalb seiner versteckten und erzeugten Ordner keine Skripte ({ $endings }).
check-cli-not-text = { $name } ist keine Textdatei.
check-cli-too-long = { $name } überschreitet die Grenze von { $limit } KB für ein Skript.
check-cli-unchanged = An { $name } wurde nichts korrigiert. { $why }
check-cli-partly-fixed = { $name } ist nur teilweise korrigiert. { $why }
check-cli-cause = Ursache
check-cli-fix = Korrektur
check-cli-assumed = angenommen
check-cli-summary = Skripte: { $count }. Abhängig: { $depends }, leicht: { $slightly }, gleich: { $same }, unbekannt: { $unknown }, nicht gelesen: { $unread }.
check-unity-frame-cap = Das Skript verlangt eine Bildrate. Ein langsamer Rechner kann sie verfehlen, daher wurde jede Bildrate probiert.
check-unity-body-on-ground = Der Körper startet auf flachem Boden ohne Reibung. Wenn das Skript nichts anderes sagt, hat er eine Masse von 1 kg und keine Dämpfung.
check-unity-body-afloat = Auf den Körper wirkt keine Schwerkraft. Wenn das Skript nichts anderes sagt, hat er eine Masse von 1 kg und keine Dämpfung.
check-unity-controller = Die Figur startet auf flachem Boden, und ihre Min Move Distance ist die 0,001 von Unity, wenn das Skript sie nicht setzt.
check-unity-ground = Das sucht den Boden, der flach ist und unter dem Startpunkt des Objekts liegt.
check-unity-mouse-action = Die Aktion { $action } ist an die Mausbewegung gebunden, nicht an einen Stick.
check-unity-each-frame = { $method } wird in jedem Frame einmal aufgerufen.
check-unity-called-once = Etwas außerhalb des Skripts ruft { $method } einmal auf.
check-unity-curve = Die Kurve ist eine Gerade von 0 bis 1.
check-played-call = { $name } wird einmal aufgerufen, wie es der Rest des Spiels tun könnte.
check-played-toggle = { $name } wird einmal umgeschaltet, wie es der Rest des Spiels tun könnte.
check-played-set = { $name } wird auf { $value } gesetzt, wie es der Rest des Spiels tun könnte.
check-played-fill = { $name } erhält ein Element, wie es der Rest des Spiels tun könnte.
check-played-forced = Die Bedingung in Zeile { $line } geht anders aus, wie es im Spiel sein kann.
check-played-wheel = Das Mausrad dreht sich um eine Raste.
check-cause-per-frame-whole-move = Das addiert in jedem Frame dieselbe Ganzzahl, also bedeuten mehr Frames mehr Bewegung. Halte die Position in einem float, und multipliziere den Betrag mit der Deltazeit des Frames.
check-cause-step-per-frame = Das macht in jedem Frame einen Physikschritt. Summiere die Deltazeiten der Frames, und mach für jede Schrittlänge in dieser Summe einen festen Schritt.

## What Godot's host assumes

check-godot-spared = Die Szene ist nur angenommen, daher gilt die Bedingung zum Entfernen des Nodes als anders ausgegangen.
check-godot-each-step = { $method } wird in jedem festen Schritt einmal aufgerufen.
check-godot-body-afloat = Auf den Körper wirkt keine Schwerkraft. Wenn das Skript nichts anderes sagt, hat er eine Masse von 1 kg und Godots Standarddämpfung.
check-godot-body-on-ground = Der Körper startet auf flachem Boden ohne Reibung. Wenn das Skript nichts anderes sagt, hat er eine Masse von 1 kg und Godots Standarddämpfung.

check-phaser-old-body = Die Körper von Phaser 2 werden ausgelassen. Ab Version 2.4.7 werden sie unter 60 FPS langsamer, außer game.forceSingleUpdate ist false.
