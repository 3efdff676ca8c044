### Polish, machine-translated from en/. docs/translating.md says how to mend it.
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

page-description = Zobacz ten sam ruch liczony co klatkę, z czasem delta, ze stałym krokiem i ze wzoru.
page-loading = Wczytywanie Timestep Lab…
page-no-script = Timestep Lab wymaga JavaScriptu, który jest tu wyłączony lub zablokowany.
page-no-wasm = Timestep Lab wymaga WebAssembly, którego ta przeglądarka nie ma lub ma wyłączone. Użyj aktualnego Firefoksa, Chrome, Edge lub Safari.
page-no-webgl = Timestep Lab rysuje przez WebGL, którego ta przeglądarka nie ma lub ma wyłączone. Włącz przyspieszanie grafiki albo użyj innej przeglądarki.
page-no-download = Nie udało się pobrać Timestep Lab. Sprawdź połączenie i spróbuj ponownie.
page-crashed = Timestep Lab zatrzymał się z powodu własnego błędu. Ten link zawiera twoje ustawienia.
page-try-again = Spróbuj ponownie
page-results = Wyniki na końcu przebiegu

## Buttons and menus

scene = Scena
door-explore = Odkrywaj
door-learn = Ucz się
door-check = Sprawdź skrypt
teaser-motion = Kto skończy na mecie?
teaser-jump = Kto doskoczy do półki?
teaser-input = Gdzie zginęło naciśnięcie?
teaser-tunnel = Czy podłoga wytrzyma?
teaser-smooth = Dlaczego szarpie?
teaser-spiral = Czy gra nadrobi zaległość?
teaser-engines = Co po długiej klatce?
teaser-ship = Te same klawisze, ten sam lot?
teaser-fall = Co spadnie pierwsze?
teaser-precision = Punktualnie po godzinie?
teaser-follow = Czemu kamera nie nadąża?
teaser-timers = Czy broń trzyma tempo?
teaser-pause = Co staje podczas pauzy?
teaser-replay = Czy powtórka się zgadza?
teaser-gallery = Znajdziesz błędną linię?
teaser-sandbox = Co zrobi twój kod?
section-same = Czy wszędzie jest tak samo?
section-between = Co dzieje się między klatkami?
section-slow = A jeśli klatki są wolne?
section-clocks = Któremu zegarowi ufać?
section-own = Czy tobie się uda?
presets = Wybierz przykład
preset-none = Przykłady
options = Opcje
code = Kod
table = Tabela
lanes = Tory
theme-dark = Ciemny motyw
projector = Projektor: większy tekst
full-screen = Pełny ekran
help = Pomoc
language = Język
language-note = Wszystko poza angielskim to tłumaczenie maszynowe. Jak poprawić słowo lub dodać język: docs/translating.md w źródłach.
save = Zapisz
save-graphs = Scena i wykresy (SVG)
save-table = Tabela klatek (CSV)
save-picture = Obraz ekranu (PNG)
save-done = Zapisano jako { $path }
save-failed = Nie udało się zapisać pliku: { $why }.
checker-failed = Nie udało się sprawdzić tego skryptu.
checker-too-slow = Sprawdzanie trwało zbyt długo i zostało przerwane. Spróbuj z krótszą częścią skryptu.
checker-not-loaded = Nie udało się pobrać modułu sprawdzania. Sprawdź połączenie i spróbuj ponownie.
script-question = Czy twój skrypt zależy od liczby klatek?
script-invitation = Wklej skrypt Unity, Godota, pygame, libGDX lub JavaScript albo wybierz przykład. Zostanie uruchomiony na trzech komputerach, a ty dostaniesz winny wiersz i sprawdzoną poprawkę.
script-paste = Wklej tu skrypt albo upuść jego plik
script-label = Twój skrypt
script-open = Otwórz plik
script-private = Twój kod nie opuszcza tej strony
script-engine = Czytaj jako
script-engine-auto = Rozpoznaj ze skryptu
script-too-long = Skrypt może mieć najwyżej { $most } KB.
script-checking = Sprawdzanie…
script-verdict-depends = Ten skrypt zależy od liczby klatek
script-verdict-slightly = Tylko nieznacznie zależy od liczby klatek
script-verdict-same = Ten skrypt działa tak samo przy każdej liczbie klatek
script-verdict-unknown = Nie da się tego stwierdzić
script-motion = { $name }, przez { $time }
script-changes = Wielkość
script-after = { $name } po { $time }
script-as-written = bez zmian
script-with-fix = z poprawką
script-line = Wiersz { $line }
script-fix = Popraw
script-why = Dlaczego?
script-assumed = Założenia
script-left-out = Pominięte wiersze, na szaro: { $lines }
script-more = I jeszcze { $count }
script-example-move = Ruch w każdej klatce
script-example-camera = Podążająca kamera
script-example-press = Gubiony skok
script-example-right = Poprawny skrypt
script-example-libgdx = Sprite w libGDX
script-example-godot = Płynny start w Godocie
script-example-pygame = Pętla z limitem w pygame
script-example-js = Płótno w JavaScripcie
save-too-long = Tabela ma ponad milion wierszy. Skróć przebieg albo użyj timestep-lab run --format csv.
close = Zamknij
dismiss = Ukryj
play = Start
pause = Pauza
replay = Znowu
frame-back = Klatka wstecz
frame-forward = Klatka naprzód
speed = Tempo odtwarzania
more = Więcej
reset = Reset
groups = Ustawienia
off = wył.
field-label = { $label }, wpisz
running = Symulacja… { $done }
running-plain = Symulacja…
key-press = Skok
key-left = W lewo
key-right = W prawo
key-up = Naprzód
key-down = Wstecz

## The timeline and the table

timeline = Oś czasu
timeline-frames = klatki
timeline-steps = kroki
timeline-value = Klatka { $frame } z { $count }, czas { $time }
timeline-playing = Odtwarzanie
timeline-long-frame =
    ← długa klatka →
    ← →
column-frame = klatka
column-time = czas
column-delta = delta
column-steps = kroki
column-error = błąd
column-lane = tor
column-machine = maszyna
column-comparison = Oba komputery
table-earlier = Wcześniejsze klatki
table-later = Późniejsze klatki
table-close = Zamknij tabelę
table-range = Klatki { $from }–{ $to } z { $count }

## Sharing

share = Udostępnij
share-link = Link
share-snippet = HTML na stronę kursu
share-site = Adres witryny
share-no-site = Podaj adres wersji webowej, aby dostać pełny link i HTML.
share-local-site = Ten adres działa tylko na tym komputerze. Dla innych podaj adres publiczny.
share-script = Link zawiera twój skrypt, więc każdy, kto go ma, przeczyta kod.
share-mistake = W kodzie jest błąd. Kto otworzy link, zobaczy ten błąd, a nie ocenę.
share-prediction = Przed odpowiedzią uczniowie widzą ustawienia tego kroku, bez wyniku.
share-local-lesson = Ta lekcja nie mieści się w linku. Wyślij też plik lub umieść go na swojej stronie.
share-bad-site = „{ $value }” nie jest adresem jak https://example.org/lab/.
share-fallback = Otwórz { $title } na osobnej stronie
share-plays = Startuje samo
share-show = Pokaż
share-parts = Części
share-controls = Suwaki
share-preview = Podgląd
share-back = Wróć
share-recording = Trwa nagrywanie jednego przebiegu. Zostań na tym ekranie.
share-package-course = Zapisz kurs jako SCORM
share-package-lesson = Zapisz lekcję jako SCORM
share-packing = Tworzenie pakietu…
share-animation = Zapisz animację
share-labels = Wpisz tekst obok toru, aby nadać mu własną nazwę.
share-label = Twoja nazwa dla: { $lane }
share-background = Kolor tła
share-loop = W pętli
share-figure = Jako rysunek
figure-open = Otwórz w Timestep Lab
copy = Kopiuj
copy-done = Skopiowano.
copy-failed = Schowek jest tu zablokowany.
copy-blocked = Schowek jest zablokowany. Tekst jest zaznaczony: skopiuj go z pola.
part-header = Górny pasek
part-code = Kod
part-stage = Obraz
part-graph = Wykres
part-sweep = { sweep }
part-timeline = Oś czasu
part-numbers = Liczby
part-verdict = Werdykt
part-transport = Odtwarzanie
part-sliders = Suwaki
part-more = Więcej

## Help

help-reading = Jak czytać ekran
hint-machines = Scena pokazuje kod każdego toru na dwóch maszynach. Pełna postać ma ustawiony klatkaż, a jej kontur inny.
hint-grade = Ocena panelu mówi, czy obie maszyny robią to samo i jak bardzo się różnią.
hint-focus = Kliknij nazwę toru, aby go powiększyć. Jedna klatka świeci wtedy na scenie, w kodzie i na wykresie.
hint-area = Na wykresie prędkości każdy prostokąt to jedna aktualizacja: prędkość × czas = droga. Wskaż go lub dotknij, aby zobaczyć rachunek. Szare pole pod osią jest ujemne.
hint-error = Błąd to odległość od dokładnego położenia w chwili, do której tor doliczył. Czas stracony lub jeszcze nieprzeliczony jest podany przy wykresie.
hint-edit = Kliknij kod toru, aby go zmienić. Działa w trakcie pisania.
help-keys = Klawisze
guide-cause = Więcej (po ang.)
guide-scene = Artykuł (po angielsku)
guide-index = Poradnik (po angielsku)
letter-keys-turn-off = Wyłącz klawisze liter
letter-keys-turn-on = Włącz klawisze liter
keys-press = Spacja
shortcut-press = Skok
keys-steer = Strzałki, WASD
shortcut-steer = Sterowanie
keys-play = Spacja, P
shortcut-play = Start lub pauza
keys-play-letter = P
shortcut-play-letter = { shortcut-play }
keys-step = ← →
shortcut-step = Klatka wstecz, naprzód
keys-step-signs = , i .
shortcut-step-signs = { shortcut-step }
keys-ends = Home, End
shortcut-ends = Na początek lub koniec
keys-speed = − +
shortcut-speed = Wolniej lub szybciej
keys-reset = R
shortcut-reset = Reset
keys-undo = Ctrl+Z, Y
shortcut-undo = Cofnij, ponów
keys-focus = 1–9, Esc
shortcut-focus = Jeden tor, wszystkie
keys-more = M
shortcut-more = Więcej ustawień
keys-table = T
shortcut-table = Tabela klatek
keys-sweep = V
shortcut-sweep = Test wielu klatkaży
keys-full-screen = F
shortcut-full-screen = Pełny ekran
keys-help = H
shortcut-help = Ta pomoc
keys-tab = Tab
shortcut-tab = Następna kontrolka

## Panels

lane-per-frame = Co klatkę
lane-delta = Czas delta
lane-fixed = Stały krok
lane-exact = Dokładnie
lane-custom = Twoja reguła
caption-formula = dowolne t
remark-formula = wzór zależny od czasu:
remark-nothing-summed = nic się nie sumuje
code-of = Kod toru { $lane }: { $code }
code-no-step =
    w tej klatce nie ma kroku
    brak kroku
code-one-step =
    jeden krok w tej klatce
    jeden krok
code-steps =
    ostatni z { $count } kroków
    krok { $count } z { $count }
stage-exact = wzór
stage-goal = { $position }, dokładnie
stage-apart = { $gap } różnicy
stage-past = { $gap } za daleko
stage-short = brakuje { $gap }
diverged = rozbieżne
diverged-short = ∞
axis-time = czas ({ $unit })
axis-velocity =
    prędkość (m/s)
    v (m/s)
    m/s
axis-velocity-on-screen =
    prędkość na ekranie, nie v (m/s)
    na ekranie, nie v (m/s)
    na ekranie (m/s)
    m/s
axis-height =
    wysokość (m)
    m
axis-position = położenie
axis-in-unit = { $quantity } ({ $unit })
axis-plain = { $quantity }
graph-gap = strata
graph-whole-rise = cały wzrost { $distance }
graph-this-frame = ta klatka { $distance }
graph-whole-area = całe pole { $distance }
graph-after-answer = Wykres pojawi się po odpowiedzi.
    Najpierw odpowiedź.
graph-spike = ruch bez czasu
probe-area = { $velocity } × { $time } = { $distance }
probe-move = { $distance } w { $time }
part-of = { $part } z { $whole }
not-yet = –
more-than = > { $value }
less-than = < { $value }
of-whole-run = { $verdict } (całość)
time-lost = strata { $lost }
time-waiting =
    { $waiting } jeszcze nieprzeliczone
    { $waiting } czeka
time-lost-and-waiting =
    strata { $lost }, { $waiting } czeka
    strata { $lost }
heading-area = pole = droga
heading-error = błąd

## The sweep

sweep = Przegląd
sweep-title = Ten sam przebieg przy wielu FPS. Kliknij punkt.
sweep-close = Zamknij przegląd
sweep-axis = klatkaż (FPS)
sweep-uneven = nierówne
pace-uneven = { $fps } (nierówne)
outcome-position = { $name } na końcu (m)
outcome-variable = { $name } na końcu
outcome-apex = szczyt (m)
outcome-once = wykryte raz
outcome-tunnelled = przelatuje (1) lub nie (0)
outcome-lost = stracony czas gry (s)
outcome-drift = przed rozkładem (s)
outcome-rate = strzały na minutę
outcome-wrong = czas błędnego ekranu (s)
yes = Tak
no = Nie
unknown = –
sweep-column-grade = ocena
grade-same = tak samo
grade-slightly = prawie
grade-depends = zależy
grade-unknown = brak danych
sweep-nearly = Prawie
sweep-question-same = Tak samo na każdej maszynie?
sweep-question-right = Poprawnie?
sweep-answered = { $question } { $answer }. { $evidence }
sweep-unanswered = { $question } { $evidence }
sweep-same = Cały ruch zgadza się na wszystkich { $count } maszynach.
sweep-differs = Między { $pace } a { $other } { $name } różni się nawet o { $gap }. { $trend }
sweep-gap-share = { $gap } ({ $share })
sweep-gap-shrinks = Krótsze klatki zmniejszają różnicę.
sweep-gap-large = Krótsze klatki zmniejszają różnicę, ale jest za duża.
sweep-gap-elsewhere = 30 i 144 FPS się zgadzają.
sweep-gap-stays = Krótsze klatki nie pomagają.
sweep-outcome-differs = Daje { $value } przy { $pace } i { $usual } przy { $finest }.
sweep-mean = średnia
sweep-spread = rozrzut
sweep-chance-same = Dla { $seeds } ziaren średnia i rozrzut różnią się tylko losowo.
sweep-chance-differs = Dla { $seeds } ziaren { $what } to { $value } przy { $pace } i { $usual } przy { $other }.
sweep-blows-up = Wybucha przy { $pace }, łącznie na { $count } z { $all } maszyn.
sweep-nan = { $name } nie jest liczbą przy { $pace }, łącznie na { $count } z { $all } maszyn.
sweep-stopped = Dzielenie przez zero zatrzymuje to przy { $pace }, łącznie na { $count } z { $all } maszyn.
sweep-right = Zgadza się ze wzorem przy każdym FPS.
sweep-error-shrinks = Krótsze klatki zmniejszają błąd: { $from } przy { $pace }, { $to } przy { $finest }.
sweep-error-grows = Krótsze klatki zwiększają błąd: { $from } przy { $pace }, { $to } przy { $finest }.
sweep-error-stays = Krótsze klatki nie pomagają: przy { $finest } błąd wciąż sięga { $error }.
sweep-outcome-wrong = { $failure } na { $count } z { $all } maszyn, np. przy { $pace }.
right-once = Każde naciśnięcie jest wykryte raz, przy każdym FPS.
wrong-once = Naciśnięcia giną lub się dublują
right-tunnelled = Podłoga trzyma przy każdym FPS.
wrong-tunnelled = Piłka przelatuje
right-lost = Przy żadnym sprawdzonym tempie czas gry nie ginie.
wrong-lost = Czas gry ginie
right-rate = Broń trzyma tempo na każdej sprawdzonej maszynie.
wrong-rate = Broń strzela w innym tempie
right-wrong = Ekran jest cały czas poprawny, przy każdym klatkażu.
wrong-wrong = Ekran pokazuje źle
sweep-no-exact = Nie ma dokładnej wartości do porównania.
sweep-paused = Nie wiadomo: skala czasu wynosi 0.
sweep-too-short = Nie wiadomo: za mało klatek lub kroków. Wydłuż czas.
sweep-nothing-moved = Nie wiadomo: nic się nie poruszyło.
sweep-never-happened = Nie wiadomo: przebieg kończy się przed próbą.
sweep-too-long = Ten przegląd wymagałby ponad { $most } mln aktualizacji. Skróć czas trwania.

## Bad input

allowed-range = liczba od { $min } do { $max }
allowed-range-or-off = liczba od { $min } do { $max } albo 0, aby wyłączyć
allowed-above = liczba powyżej { $min } do { $max }
allowed-whole = liczba całkowita od { $min } do { $max }
allowed-choice = jedno z: { $options }
allowed-list = dowolne z: { $options }, po przecinku
allowed-name = nazwa zmiennej
allowed-number = liczba
allowed-label = nazwa do { $most } znaków
allowed-colour = kolor, np. fdf6e3
allowed-assumed = do { $most } par, na przykład speed:5;turn:90
allowed-time = czas w sekundach, od 0
allowed-times = do { $most } chwil w sekundach, od 0, po przecinku
allowed-site = adres WWW, np. https://example.org/lab/
allowed-lesson = ścieżka pliku .toml w tej witrynie albo jedno z: { $options }
allowed-page = numer kroku, od 1
allowed-frames = do { $most } czasów klatek w milisekundach, po przecinku
allowed-path = do { $most } par czasu i miejsca od 0 do { $farthest }, na przykład 0:8,1.5:2
file-unreadable = Nie można odczytać { $name }: { $why }.
file-is-page = Zamiast { $name } przyszła strona WWW, zapewne strona logowania. Zaloguj się i pobierz plik ponownie.
file-no-answer = Serwer nie odpowiedział na czas na prośbę o { $name }.
retry = Ponów
reset-kept = Ustawienia zresetowano. Twój kod, silnik i czasy klatek zostają.
recording-replaced = Twoje nagrane klawisze zostały zastąpione. „Cofnij” je przywraca.
sweep-dropped-frames = Teraz działa przy { $pace }, a nie na twoich czasach klatek. „Cofnij” je przywraca.
font-unreadable = { $name } nie jest czcionką, więc może brakować liter.
value-refused = { $key } nie może być „{ $value }”. Dozwolone: { $allowed }.
value-ambiguous = { $key } nie może być „{ $value }”, bo to niejednoznaczne: wpisz { $whole } lub { $decimal }. Dozwolone: { $allowed }.
link-unknown-key = Scena { $scene } nie ma klucza „{ $key }” dla „{ $value }”. Jej klucze: { $known }.
link-unknown-lane = rule.{ $lane } nie wskazuje toru z regułą. Mają ją: { $known }.
link-too-long = Link ma ponad { $most } KB, więc nie został odczytany.
run-too-long = Ten przebieg wymagałby { $updates } mln aktualizacji na wszystkich torach i maszynach, a limit to { $most } mln. Zmniejsz duration, fps lub timescale albo zwiększ step.
run-too-fine = Te wartości mają razem za dużo cyfr, by czas był dokładny. Skróć fps, step, jitter, hitch, maxdt lub timescale albo użyj ułamków jak 1/60.
run-no-frame = Przy { $fps } żadna klatka nie kończy się w ciągu { $duration }, więc nic nie działa.
run-long-frame-needs = Przy { $fps } długa klatka nie mieści się w przebiegu, więc jej nie ma. Pokaże ją czas { $duration }.
run-long-frame-missed = Przy { $fps } długa klatka nie mieści się w przebiegu, więc jej nie ma. Skróć ją lub daj wcześniej.
run-missed-refresh = Klatka spóźniona na odświeżenie przy { $refresh } czeka na następne: { $fps }, choć limit dałby { $capped }. To podwójne buforowanie.

## Verdicts

accuracy-exact = dokładnie
accuracy-off = błąd { $error }
accuracy-off-on-the-way = po drodze błąd do { $worst }
verdict-same-and-exact = Tak samo na obu maszynach i dokładnie.
verdict-same-but = Tak samo na obu maszynach, ale { $accuracy }.
verdict-same = Tak samo na obu maszynach.
verdict-same-until = Na obu tak samo: { $value } po { $time }. Jeden działa o { $longer } dłużej.
verdict-same-but-shifted = Na obu ten sam ruch, z dokładnością do klatki.
verdict-differs = Zależy od klatkażu: maszyny dzieli { $gap }.
verdict-differs-at = Zależy od FPS: { $gap } różnicy po { $time }.
verdict-variable-differs = Zależy od FPS: { $name } różni się nawet o { $gap }.
verdict-loses-to-clamp = Przy { $fps } limit dt zabiera { $lost }.
verdict-loses-to-cap = Przy { $fps } limit kroków zabiera { $lost }.
verdict-loses-to-both = Przy { $fps } limity dt i kroków zabierają { $lost }.
verdict-alone = Przy { $fps }: { $accuracy }.
verdict-random = Jeden losowy przebieg mało mówi. Przegląd porówna wiele.
verdict-nothing-to-compare = Brak oceny: nie ma wartości dokładnej ani czego porównać.
verdict-diverged = Rozbieżne przy { $fps }: liczby rosły bez granic.
verdict-not-a-number = Przy { $fps } { $name } nie jest liczbą (NaN), jak po √(−1) lub 0/0.
verdict-no-frame = Żadna klatka nie kończy się w przebiegu.
verdict-no-step = Nie wypada żaden stały krok.
verdict-unfinished = Jeszcze bez oceny: przebieg wciąż się liczy.
comparison-unfinished = liczenie
verdict-stopped = Stop: dzielenie całkowite przez zero.
verdict-still = Brak oceny: w tym przebiegu nic się nie rusza.
verdict-variable-still = Brak oceny: { $name } się nie zmienia.
comparison-same = tak samo
comparison-same-on-both = oba tak samo
comparison-share = różnica { $share }
comparison-under = różnica poniżej { $share }
comparison-differs = różni się
comparison-unknown = nie wiadomo
verdict-paused = Brak oceny: przy skali czasu 0 czas gry stoi.
verdict-moves-while-paused = Porusza się, choć przy skali czasu 0 czas gry stoi.
verdict-broken-rule = Brak oceny: reguła ma błąd i nie została uruchomiona.
verdict-pace = Związane z klatkażem: przy { $fps } tempo { $pace }.
verdict-pace-unscaled = Ignoruje skalę czasu: przy { $fps } tempo { $pace }.
verdict-stops-dead = Staje: { $term } = { $share } zeruje v.
verdict-stops-dead-at = Staje przy { $fps }: { $term } = { $share } zeruje v.
verdict-unstable = Wybucha: { $term } = { $share }, a RK4 jest stabilna do 2,78.

## Settings that scenes share

group-main = Główne
group-machines = Maszyny
group-frames = Nierówne klatki
group-clock = Zegar gry
group-run = Przebieg
group-world = Świat
param-height = Wysokość
help-height = Jak wysoko nad ziemią.
param-gravity = Grawitacja
help-gravity = Ile prędkości w dół przybywa w sekundę.
param-speed = Prędkość
help-speed = Stała prędkość ruchu.
param-compare = Porównaj
help-compare = Które tory stoją obok siebie.
param-fps = Klatkaż
help-fps = Ile klatek na sekundę rysuje symulowana maszyna.
param-fps2 = Bliźniak
help-fps2 = Klatkaż drugiej maszyny z tym samym kodem, rysowanej konturem.
param-tuned = Dostrojone do
help-tuned = Klatkaż, dla którego dobrano stałe toru „co klatkę”.
param-step = Stały krok
help-step = Czas gry, który obejmuje każde FixedUpdate.
param-duration = Czas trwania
help-duration = Jak długo trwa przebieg w czasie rzeczywistym.
param-jitter = Wahania
help-jitter = Każda klatka jest losowo dłuższa lub krótsza, najwyżej o tę część.
param-seed = Ziarno
help-seed = To samo ziarno daje te same losowe klatki.
param-hitch = Długa klatka
help-hitch = Jedna klatka trwa tyle, jak przy wczytywaniu poziomu.
param-hitchat = Kiedy długa
help-hitchat = Długa jest pierwsza klatka, która zaczyna się od tej chwili.
param-maxdt = Limit dt
help-maxdt = Najdłuższa delta klatki. Czas ponad nią ginie.
param-timescale = Skala czasu
help-timescale = Mnoży każdą deltę: poniżej 1 zwalnia, 0 to pauza.
group-screen = Ekran
param-vsync = Vsync
help-vsync = Odświeżanie ekranu. Przy podwójnym buforowaniu każda klatka czeka na następne.
param-cycle = Powtarzaj klatki
help-cycle = Przy 1 lista czasów klatek powtarza się do końca.
param-press = Naciśnięcia
help-press = Rzeczywiste chwile naciśnięcia klawisza.
param-integrator = Całkowanie
help-integrator = Jak aktualizacja zamienia prędkość na drogę.
integrator-semi-implicit = Najpierw prędkość
integrator-explicit = Najpierw położenie
integrator-average = Średnia prędkość
integrator-rk4 = Runge–Kutta 4
param-damping = Wzór tłumienia
help-damping = Jak aktualizacja stosuje opór. Silniki robią to różnie.
damping-linear = Liniowy
damping-implicit = Niejawny
damping-exp = Wykładniczy

## Motion

scene-motion = Ruch
question-motion = Jeden ruch, cztery programy. Kto skończy na linii mety?
group-motion = Ruch
param-v0 = Prędkość pocz.
help-v0 = Prędkość w chwili 0.
param-accel = Przyspieszenie
help-accel = Ile prędkości przybywa w sekundę.
param-drag = Opór
help-drag = Hamuje ciało proporcjonalnie do prędkości.
preset-constant-speed = Stała prędkość
preset-acceleration = Przyspieszenie
preset-drag = Opór
preset-thrown-upward = Rzut w górę
preset-missed-refresh = Spóźnione odświeżenie

## Jump

scene-jump = Skok
question-jump = Kto sięgnie półki na { $height }? Spacja to skok.
question-jump-mistaken = Start powinien być { $launch }. Co robi ten kod?
group-mistakes = Błędy
param-launch = Prędkość startu
help-launch = Skąd bierze się prędkość wybicia.
launch-formula = √(2·g·h)
launch-guess = Na oko: 9
launch-wrong-sign = Zły znak
param-grounded = Test podłoża
help-grounded = Bez niego da się skoczyć w powietrzu.
grounded-checked = Tylko na ziemi
grounded-unchecked = Brak
param-landing = Na ziemi
help-landing = Wiele poradników ustawia na ziemi v = −2. To nie może kasować skoku.
landing-stop = Stop
landing-always = v = −2, zawsze
landing-falling = v = −2, gdy spada
preset-hero = Wysokość 2,5 m
preset-child = Dziecko
preset-kangaroo = Kangur
preset-average = Średnia prędkość
preset-guess = Prędkość na oko
preset-air-jump = Skok w powietrzu
preset-erased = Skasowany skok
preset-wrong-sign = Zły znak
remark-launch = v₀ = { $launch }
remark-restarts = t od zera co skok
heading-apex = szczyt (cel { $height })
heading-airtime = lot
jump-reaches = Sięga półki
jump-lands = udało się
jump-none = brak skoku
jump-short = brakuje { $short }
jump-gap =
    brakuje { $gap }
    −{ $gap }
jump-on-one = Przy { $fps }: { $outcome }.
jump-on-both = Na obu maszynach: { $outcome }.
jump-off-on-both = Przy { $fps } { $outcome }, przy { $other_fps } { $other }.
jump-only-on-one = Sięga półki przy { $reaching }, ale nie przy { $missing }.
jump-too-high = o { $excess } za wysoko
jump-too-slow = { $times }× za wolno
jump-too-fast = { $times }× za szybko
jump-at-other-pace = Przy { $fps }: { $outcome }, w { $airtime } zamiast { $exact }.
jump-still-flying = Przy { $fps }: { $outcome }, po { $time } wciąż leci.
jump-guessed = 9 m/s na oko daje { $apex }, a nie { $height }.
jump-in-the-air = Skacze znów w powietrzu, aż do { $apex }.
jump-still-rising = Przy { $fps } na końcu wciąż się wznosi: { $apex }.
jump-erased = Nie odrywa się: v = −2 kasuje każdy skok.
jump-never-leaves = Nie odrywa się: grawitacja wygrywa od razu.
jump-nan = √({ $under_root }) to nie liczba, a NaN przechodzi na v i x.

## Input

scene-input = Wejście
question-input = Czy każde naciśnięcie daje dokładnie jeden skok?
group-key = Klawisz
param-kick = Impuls
help-kick = Prędkość dodana przez naciśnięcie. To ilość, więc bez dt.
param-push = Pchanie
help-push = Przyspieszenie przy trzymanym klawiszu. To tempo, więc z dt.
param-read = Kod pyta
help-read = Naciśnięcie trwa jedną klatkę. Trzymanie trwa tu 0,1 s.
read-pressed = Właśnie wciśnięty?
read-held = Trzymany?
lane-in-update = W Update
lane-in-fixed = W FixedUpdate
lane-latched = Z zatrzaskiem
preset-editor-and-build = Edytor i build
preset-slow-editor = Wolny edytor
preset-fast-build = Szybki build
preset-held-key = Trzymany klawisz
heading-presses = wykryte raz
heading-holds = wykryte trzymanie
heading-faults = błędy
press-once = raz
press-held = trzymany
press-lost = zgubione
press-doubled = podwójne
press-repeated = ×{ $count }
press-mark =
    { $fate }
    ×{ $count }
close-up =
    ostatnie przy { $fps }: { $fate }
    { $fps }: { $fate }
close-up-waiting =
    { $fps }: brak naciśnięć
    { $fps }
input-no-fault = brak
input-count-lost = brak { $count }
input-count-doubled = { $count } podw.
input-count-wrong = { $count } źle
input-no-press = Brak naciśnięć. Wciśnij spację lub Skok.
input-no-counter = Brak oceny: reguła nie ma licznika „seen”.
input-unsettled = Brak oceny: po naciśnięciu nie ma już kroku.
input-all-once = Każde naciśnięcie ({ $count }) liczy się dokładnie raz.
input-held = Przytrzymanie jest zawsze wykryte: { $count } z { $count }.
input-lost = zgubione { $count } przy { $fps }
input-doubled = podwojone { $count } przy { $fps }
input-lost-and-doubled = zgubione { $lost } i podwojone { $doubled } przy { $fps }
input-faults = Błędy: { $first }.
input-faults-on-both = Błędy: { $first } i { $second }.

## Tunnelling

scene-tunnel = Tunelowanie
question-tunnel = Jedna klatka jest długa. Czy podłoga wytrzyma?
question-tunnel-steady = Klatki są równe. Jak mocny rzut wytrzyma podłoga?
group-loops = Pętle
param-throw = Rzut
help-throw = Początkowa prędkość piłki w dół.
param-thickness = Podłoga
help-thickness = Grubość podłogi.
param-collision = Test kolizji
help-collision = Pytaj, gdzie piłka jest teraz albo co przecięła od ostatniej aktualizacji.
collision-overlap = W podłodze?
collision-swept = Po drodze: przeciął?
lane-variable = Zmienny krok
lane-clamped = Limit delty
lane-substeps = Podkroki
preset-long-frame = Długa klatka
preset-steady-frames = Bez długiej klatki
preset-fast-ball = Szybka piłka
preset-swept = Test po drodze
remark-variable = dt to cała klatka
remark-clamped = dt najwyżej { $maxdt }
remark-substeps = części do { $step }
remark-fixed = dt to zawsze { $step }
heading-floor = piłka
heading-move = ruch u podłogi
floor-holds = odbija się
floor-missed = przelatuje
graph-long-frame =
    długa klatka
    długa
tunnel-falls = Przelatuje: ruch o { $moved } omija { $floor } podłogi.
tunnel-one-move = jeden ruch: { $length }
tunnel-thick = grubość { $thickness }
tunnel-falls-on-one = Przelatuje tylko przy { $fps }, ruchem o { $moved }.
tunnel-sinks = Tonie: piłka wchodzi w podłogę i nie staje.
tunnel-holds = Trzyma: ruch o { $moved } nie ominie { $floor } podłogi.
tunnel-slowed = Trzyma kosztem spowolnienia: strata { $lost }.
tunnel-lucky = Trzyma fartem: ruch o { $moved } skończył się w środku.
tunnel-swept = Trzyma: test po drodze łapie nawet { $moved }.
tunnel-stays-above = Piłka nigdy nie trafia pod podłogę.
tunnel-not-there = Piłka nie dociera do podłogi.
verdict-no-long-frame = Brak oceny: długa klatka nie mieści się w przebiegu.

## Drawing between steps

scene-smooth = Wygładzanie
question-smooth = Klatki wypadają między krokami. Która piłka sunie płynnie?
param-camera = Kamera
help-camera = Płynąca kamera pokazuje każdą nierówność jako drganie.
camera-still = Nieruchoma
camera-following = Podąża
compare-usual = Zwykłe cztery
compare-apparatus = Dwa z Apparatus
compare-all = Wszystkie sześć
lane-last-step = Ostatni krok
lane-interpolated = Interpolacja
lane-extrapolated = Ekstrapolacja
lane-frame-ratio = Steady Frame Ratio
lane-future-factor = Steady Future Factor
lane-split = Ruch w Update
preset-slow-steps = Wolne kroki
preset-real-rates = Kroki 50 Hz
preset-camera = Drganie kamery
preset-apparatus = Apparatus
remark-ahead = o krok do przodu
axis-drawn =
    narysowana droga na klatkę (m)
    m na klatkę
stage-accumulator = akumulator
stage-blend = udział { $blend }
stage-judders = szarpie
smooth-past-wall =
    { $gap } przez ścianę
    { $gap } za daleko
calls-unity =
    FixedUpdate ×{ $steps } → Update → LateUpdate
    krok ×{ $steps } → Update → Late
calls-apparatus =
    steady tick ×{ $steps } → tick → presentation tick
    steady ×{ $steps } → tick → presentation
    steady ×{ $steps } → tick → present
stage-time-lost = stracone { $time }
stage-time-frozen = stoi od { $time }
stage-time-behind = { $time } w tyle
stage-time-late = { $time } za późno
stage-time-early = { $time } za wcześnie
stage-on-time = punktualnie
stage-real-time = czas rzeczywisty
heading-frozen = stojące klatki
heading-delay = opóźn.
probe-drawn = { $distance } po { $steps } { $steps ->
        [one] kroku
        [few] krokach
       *[other] krokach
    }
smooth-judders = Szarpie: { $frozen } z { $frames } klatek stoi przy { $fps }.
smooth-shakes = Nierówno: drga o { $shake } przy { $fps }.
smooth-slow-frame = Niepłynnie: klatka trwa { $length } przy { $fps }.
smooth-falls-behind = Zostaje w tyle: strata { $lost } przy { $fps }.
smooth-late = Płynnie, ale z opóźnieniem { $delay }.
smooth-early = Płynnie, ale o { $delay } za wcześnie.
smooth-overshoots = Płynnie, ale wchodzi w ścianę na { $overshoot }.
smooth-but-differs = Płynnie, ale zależy od klatek: różnica { $gap }.
smooth-ahead = Płynnie i na czas: liczy do { $step } naprzód.
smooth-on-time = W tym przebiegu płynnie i na czas.
smooth-too-few = Za mało klatek lub kroków między zwrotami.
param-teleport = Teleport
help-teleport = Piłka przeskakuje od ściany do ściany. Mieszanie trzeba wtedy zresetować.
teleport-off = Brak
teleport-smeared = Bez resetu
teleport-reset = Z resetem
preset-teleport = Teleport
stage-smears = rozmazuje skok
smooth-smears = Rozmazuje teleport. Klatki po drodze przy { $fps }: { $frames }.

## The spiral of death

scene-spiral = Spirala śmierci
question-spiral = Gra ma dużo pracy. Która pętla się zadławi?
group-load = Obciążenie
param-busycost = Ciężki krok
help-busycost = Rzeczywisty czas liczenia kroku pod obciążeniem.
param-stepcost = Lekki krok
help-stepcost = Rzeczywisty czas liczenia kroku poza tym.
param-framecost = Koszt klatki
help-framecost = Rzeczywisty czas rysowania klatki, bez kroków.
param-busyat = Obciążenie od
help-busyat = Kiedy zaczyna się obciążenie.
param-busyfor = Obciążenie przez
help-busyfor = Jak długo trwa obciążenie.
param-maxsteps = Maks. kroków
help-maxsteps = Ile kroków może wykonać klatka w dwóch torach z limitem.
param-cap = Limit FPS
help-cap = Z limitem wcześnie gotowa klatka śpi do czasu następnej.
cap-on = Czekaj do FPS
cap-off = Brak
lane-catch-up = Zawsze nadrabia
lane-drop-debt = Limit, porzuca dług
lane-keep-debt = Limit, trzyma dług
machine-capped = maks. { $fps }
machine-uncapped = bez limitu
preset-light-load = Małe obciążenie
preset-sagging = Spadek
preset-spiral = Spirala
preset-no-way-out = Bez wyjścia
remark-all-steps = każdy zaległy krok
remark-most-steps = najwyżej { $most } na klatkę,
remark-dropped = reszta przepada
remark-kept = reszta czeka
axis-frame-time =
    czas klatki (ms): na dole praca, wyżej sen
    ms: praca i sen
    ms
graph-busy = obciążenie
stage-falls-to = spada do { $fps }
stage-lowest = min. { $fps }
heading-lowest-rate = najniższy FPS
heading-behind = zaległość
probe-work = { $steps } { $steps ->
        [one] krok
        [few] kroki
       *[other] kroków
    }, praca { $work }, sen { $sleep }
spiral-of-death = Spirala: krok { $step } kosztuje { $cost }, klatki rosną do { $longest }.
spiral-of-death-scaled = Spirala: krok co { $step } kosztuje { $cost }, klatki rosną do { $longest }.
spiral-freezes = Zamiera: przez ostatnie { $left } nie ma nowej klatki.
spiral-drops = Trzyma co najmniej { $lowest }, ale zwalnia: strata { $lost }.
spiral-repays = Trzyma co najmniej { $lowest }, potem przewija { $debt } długu.
spiral-owes = Trzyma co najmniej { $lowest }, ale zostaje { $debt } długu.
spiral-sleeps = Trzyma { $fps } i śpi przez { $share } czasu.
spiral-sags = Spada do { $lowest }, ale nadąża za zegarem.

## The ship

scene-ship = Statek
question-ship = Te same klawisze sterują wszystkimi. Przejmij ster strzałkami.
group-ship = Statek
param-mode = Ruch
help-mode = Dwa klawisze naraz dają przekątną o długości √2, o ile jej nie znormalizować.
mode-fly = Lot
mode-walk = Chód
mode-walk-normalized = Chód, normalizacja
param-thrust = Ciąg
help-thrust = Przyspieszenie statku wzdłuż dziobu.
param-turn = Obrót
help-turn = Jak szybko statek się obraca.
param-left = Klawisz w lewo
help-left = Chwile wciśnięcia, puszczenia, wciśnięcia lewego klawisza i tak dalej.
param-right = Klawisz w prawo
help-right = To samo dla prawego klawisza.
param-up = Klawisz naprzód
help-up = To samo dla klawisza naprzód.
param-down = Klawisz wstecz
help-down = To samo dla klawisza wstecz.
preset-flight = Lot
preset-two-machines = Dwie maszyny
preset-walk = Szybkie skosy
preset-walk-normalized = Z normalizacją
axis-speed =
    prędkość (m/s)
    m/s
graph-walking-speed = zadana
gauge-radar =
    radar { $value }, obrót 30°/s
    radar { $value }
gauge-health =
    zdrowie { $value }, +8%/s
    zdrowie { $value }
gauge-timer =
    licznik { $value }, odlicza
    licznik { $value }
stage-wraps = Krawędzie się łączą
stage-off = { $gap } obok
heading-travelled = droga
heading-apart = od stałego kroku
ship-pace = Przy { $fps } tempo to { $pace }. Kończy { $gap } dalej.
ship-drifts = Kończy { $gap } od statku ze stałym krokiem.
ship-fixed = Równe kroki ({ $steps }), niezależnie od klatek ({ $frames }).
ship-sliced = Ten silnik tnie klatki na kroki, więc nie są one stałe.
ship-parked = W tym przebiegu żaden klawisz nim nie rusza.
ship-fixed-on-both = Maszyny dzieli { $gap }, bo czytają klawisze w innych chwilach.
ship-ends-apart = Komputery kończą { $gap } od siebie.
walk-too-fast = Po skosie { $fastest } zamiast { $speed }.
walk-even = Żaden kierunek nie przekracza { $fastest }.
walk-straight = Idzie z prędkością { $fastest }, nigdy po skosie.

## Falling

scene-fall = Spadanie
question-fall = Czy opór w grze odróżnia stal od papieru?
question-fall-formulas = Cztery wzory na ten sam opór. Który spada poprawnie?
compare-bodies = Trzy ciała
compare-formulas = Wzory tłumienia
lane-game = Jak w grze
lane-ping-pong = Piłeczka
lane-steel = Stalowa kulka
lane-sheet = Kartka
lane-linear = Liniowy
lane-implicit = Niejawny
lane-exp = Wykładniczy
lane-unclamped = Bez limitu
preset-three-bodies = Trzy ciała
preset-formulas = Wzory
preset-reversed = Za duży opór
remark-no-mass = bez masy i pola
remark-body = { $grams } g, { $area } cm², cd { $cd }
axis-falling =
    prędkość w dół (m/s)
    w dół (m/s)
    m/s
graph-terminal =
    graniczna { $speed }
    { $speed }
fall-alike = Reguła nie zna masy: wszystkie spadają { $fallen }.
fall-all-alike =
    spadają tak samo
    równo
fall-in-real-air =
    w powietrzu: { $speed }
    { $speed }
fall-share = Kończy na { $share } granicznej { $terminal }.
fall-unstable = Niestabilne: krok { $step } przekracza granicę { $limit }.
fall-reverses = Spada w górę: drag × step = { $share } odwraca v.
fall-upward =
    spada w górę
    w górę
fall-turns = Za duży opór: drag × step = { $share } odwraca v.
fall-no-drag = Bez oporu wciąż przyspiesza, do { $speed }.

## Rounding

scene-precision = Zaokrąglanie
question-precision = Która platforma trzyma się rozkładu, czyli ramki?
question-precision-snapshots = Która platforma po każdym kursie wraca do swojej ramki?
stage-timetable = rozkład, po { $time }
lane-summed = Suma położeń
lane-float-clock = Sumowany zegar
lane-exact-clock = Dokładny zegar
preset-first-seconds = Pierwsze sekundy
preset-one-hour = Godzina
preset-working-day = Osiem godzin
preset-two-days = Dwa dni
remark-float-position = x i v to 32-bit float
remark-float-clock = t to 32-bit float
remark-exact-clock = czas w całych tyknięciach
axis-drift =
    przed rozkładem (s)
    przed (s)
heading-drift = przed rozkładem
probe-drift = { $drift }, klatek: { $frames }
precision-none = Bez dryfu (klatek: { $frames }): nic się nie sumuje.
precision-no-drift = Bez dryfu (klatek: { $frames }): sumy wyszły dokładne.
precision-early = Przez zaokrąglenia o { $drift } za wcześnie przy { $fps }.
precision-late = Przez zaokrąglenia o { $drift } za późno przy { $fps }.
precision-stopped = Przy { $fps } zegar staje na { $reading }: dt jest za małe.
precision-leaves-rail = Wypada z szyny przy { $fps }: ruch jest dłuższy od niej.

## Following

scene-follow = Podążanie
question-follow = Kamera goni postać. Przeciągnij postać: która nadąży?
param-fraction = Część na klatkę
help-fraction = Część odstępu, którą pierwszy tor pokonuje w każdej klatce.
param-halflife = Czas połowienia
help-halflife = Czas, w którym pozostałe tory mają zmniejszyć odstęp o połowę.
param-target = Cel
help-target = Kiedy cel się przesuwa i dokąd.
lane-constant = Stała część
lane-times-dt = k · dt
lane-decay = 1 − exp(−k·dt)
preset-slow-frames = Wolne klatki
preset-laptop-and-desktop = 30 i 144 FPS
preset-hopping-target = Skaczący cel
preset-camera-hitch = Jedna długa klatka
remark-half-life = przy { $fps }: połowa w { $time }
remark-rate = k = { $rate }
remark-share = przy { $fps }: { $share } na klatkę
follow-overshoots = Przy { $fps } przestrzela o { $gap }: k × dt to { $share }, więcej niż cały odstęp.
follow-half-life = Zależy od klatkażu: przy { $fps } połowa odstępu zajmuje { $time }, a nie { $wanted }.

## Timers

scene-timers = Liczniki czasu
question-timers = Broń ma oddawać { $rate } strzałów na minutę. Która to robi?
param-rate = Szybkostrzelność
help-rate = Ile strzałów broń ma oddać w minutę.
compare-waits = Oczekiwania
compare-clumps = Kilka w klatce
lane-count-frames = Licz klatki
lane-reset = Zeruj
lane-subtract = Odejmij
lane-all-due = Nadrabiaj
lane-wait = Korutyna
lane-spread = Własna chwila
preset-machine-gun = 600 na minutę
preset-coroutine = Czekanie korutyny
preset-slow-gun = Bardzo wolna maszyna
preset-particles = Cząsteczki
remark-while = jak while (timer >= period)
remark-wait = jak WaitForSeconds(period)
remark-age = każdy leci o swój wiek dalej
axis-shots = strzały
heading-shots-off = od planu
probe-shots = strzały w tej klatce: { $count }
stage-rate = { $rate }
stage-rate-at = { $fps }: { $rate }
timers-wrong-rate = Przy { $fps } strzałów na minutę jest { $rate }, a nie { $wanted }.
timers-uneven = Kończy o czasie, ale przy { $fps } odbiega nawet o { $off }.
timers-clumps = Trzyma tempo, ale przy { $fps } strzały lecą w grupach do { $burst }.
timers-spreads = Trzyma tempo, a każdy strzał rusza ze swojej chwili.
timers-on-time = Trzyma tempo: każdy strzał pada we właściwej klatce.

## Pause

scene-pause = Pauza
question-pause = Skala czasu spada do 0. Czy menu się pojawi, a licznik przetrwa?
question-pause-slowed = Gra zwalnia. Czy menu też powinno?
group-pause = Pauza
param-pausescale = Skala w pauzie
help-pausescale = Mnoży deltę w pauzie: 0 zatrzymuje grę, więcej ją spowalnia.
param-pauseat = Początek pauzy
help-pauseat = Klatki zaczęte od tej chwili należą do pauzy.
param-pausefor = Długość pauzy
help-pausefor = Ile pauza trwa w czasie rzeczywistym.
param-fade = Pojawianie
help-fade = Jak długo menu ma się pojawiać.
lane-scaled = Menu z dt
lane-unscaled = Bez skali
lane-divided = Dziel przez dt
lane-guarded = Sprawdź dt
preset-pause-menu = Menu pauzy
preset-hit-stop = Stop po trafieniu
axis-menu = krycie menu
axis-gauge = licznik (m/s)
heading-game-time = czas gry
probe-deltas = dt { $delta }, unscaledDt { $length }
stage-paused = pauza
stage-slowed = czas { $scale }
stage-menu = menu { $share }
stage-speed = tempo { $speed }
pause-never-comes = Brak werdyktu: żadna klatka nie zaczyna się w pauzie.
pause-nan = Od { $time } { $name } nie jest liczbą, jak po 0/0.
pause-never-shows = Menu się nie pojawia: stoi razem z grą.
pause-wrong-pace = Menu pojawia się z { $pace } swojej prędkości.
pause-strays = Menu rusza w czasie rzeczywistym, ale go nie trzyma.
pause-real-time = Menu pojawia się w czasie rzeczywistym, jak trzeba.
pause-guarded = Choć w pauzie dt to 0, { $name } pozostaje liczbą.
pause-never-zero = Tu dt nigdy nie jest 0, więc { $name } pozostaje liczbą.

## Replay

scene-replay = Powtórka
question-replay = Dwie maszyny odtwarzają te same klawisze. Czy jadą tak samo?
lane-by-clock = Według zegara
lane-by-step = Według kroków
lane-dropping = Gubi kroki
preset-same-keys = Te same klawisze
preset-uneven-frames = Nierówne klatki
preset-ten-seconds = Dziesięć sekund
remark-by-clock = klawisze widziane w klatce
remark-by-step = klawisze zapisane dla kroku
remark-drops = według kroków, do { $most } na klatkę
heading-off-recording = od nagrania
stage-parts =
    odbiega od kroku { $step }
    krok { $step }
stage-in-step = krok w krok
stage-steps-behind =
    kroki w tyle: { $count }
    −{ $count }
replay-parts = Przy { $fps } odbiega od nagrania w kroku { $step } i kończy { $gap } obok.
replay-behind = Każdy krok się zgadza, ale przy { $fps } odbyło się tylko { $steps } z { $due }.
replay-repeats = Każdy krok zgadza się z nagraniem.

## Sandbox

scene-sandbox = Piaskownica
question-sandbox = Napisz własną regułę. Czy działa tak samo na obu maszynach?
param-watch = Śledź
help-watch = Rysowana zmienna. Jeśli reguła jej nie ma, pierwsza, którą zmienia.
axis-change =
    zmiana { $name } na sekundę
    zmiana na sekundę
heading-variable = { $name }
heading-change = pole = zmiana

## The editor

edit = Edytuj kod
edit-lane = Edytuj kod toru { $lane }
focus-on = Powiększ: { $lane }
focus-all = Razem
versus = Porównaj
versus-none = Z niczym
position-graph = Wykres drogi
loop = Pętla gry
loop-copy = Kopiuj pętlę dla
loop-on = Następny wiersz
loop-back = Poprzedni wiersz
loop-invitation = Każda klatka napełnia zbiornik, a każdy krok go opróżnia. Przejdź wiersz po wierszu.
loop-too-long = Ta klatka jest zbyt daleko, by ją prześledzić.
loop-measure = Klatka { $frame } trwała { $time }.
loop-clamp = Limit skraca ją do { $most }. Pozostałe { $lost } przepada.
loop-no-clamp = To mieści się w limicie { $most }, więc nic nie ginie.
loop-scale = Skala czasu robi z tego { $time } czasu gry.
loop-fill = { $time } klatki dochodzi do reszty { $before }: razem { $level }.
loop-due = { $level } wystarcza na krok { $step }.
loop-not-due = { $level } to mniej niż krok { $step }, więc pętla się kończy.
loop-limit = Klatka wyczerpała limit kroków, { $steps }, więc pętla się kończy.
loop-step = Krok { $number } tej klatki posuwa grę. Zawsze trwa tyle samo: { $step }.
loop-drain = Krok zużył swój czas, zostaje { $level }.
loop-drop = Całe kroki, które się nie odbyły, przepadają: { $lost }.
loop-alpha = Reszta { $level } staje się alpha: { $alpha } drogi do następnego kroku.
loop-update = Update działa raz, bez względu na liczbę kroków.
loop-draw = Klatka { $frame } jest rysowana. Kroki: { $steps }. Reszta na następną: { $level }.
caption-edited = zmieniony
editor-label = Kod: { $lane }
editor-close = Zamknij edytor
undo = Cofnij
redo = Ponów
editor-restore = Przywróć
editor-watching = Śledź: { $name }
editor-fine = Działa w trakcie pisania, a link zawiera twoje zmiany.
editor-mistake = Jeszcze nie wykonano: { $mistake }
editor-hint = Wskazówka: { $hint }
editor-more-fields = Więcej pól
editor-show-as = Pokaż jako
editor-as-rule = Reguła
editor-printed = Gotowe do wklejenia w projekt. Aby zmienić, wybierz „Reguła”.

## Mistakes in rules

rule-in-lane = rule.{ $lane }: { $remark }
rule-at = wiersz { $line }, kolumna { $column }: { $remark }
rule-too-long = reguła może mieć najwyżej { $most } KB.
rule-too-deep = zagnieżdżenie jest głębsze niż { $most }.
rule-unexpected = oczekiwano: { $wanted }, a jest „{ $found }”.
rule-ends-early = oczekiwano: { $wanted }, a reguła tu się kończy.
rule-wanted-top = zmienna, „void Update()” lub „void FixedUpdate()”
rule-wanted-symbol = „{ $symbol }”
rule-wanted-name = nazwa
rule-wanted-value = wartość
rule-wanted-operator = operator
rule-wanted-vector = Vector2 lub Vector3
rule-wanted-assignment = przypisanie, np. „=” lub „+=”
rule-open-comment = ten komentarz nie jest zamknięty przez „*/”.
rule-no-loops = reguły nie mają pętli. Pętla gry sama wciąż wywołuje Update.
rule-unknown-callback = pętla wywołuje Start, FixedUpdate, Update i LateUpdate, ale nie „{ $name }”. Wywołaj to z jednej z nich.
rule-unknown-type = nie ma typu „{ $name }”. Są: double, float, int, bool, Vector2, Vector3.
rule-no-such-statement = reguły nie mają „{ $word }”. Użyj if i else, a do czekania licznika: „t += dt”.
rule-no-text = reguła ma tylko liczby, wektory i bool. Tekst może tylko nazwać klawisz.
rule-var-without-value = „var” potrzebuje wartości początkowej, by ustalić typ.
rule-no-engine = nie ma tu „{ $name }”.
rule-advised = { $unknown } { $advice }
advice-transform = Możesz użyć transform.position, Translate, Rotate oraz Move i isGrounded z CharacterController.
advice-rigidbody = Nie działa tu silnik fizyki. Trzymaj własną prędkość i dodawaj ją razy dt do transform.position.
advice-ground = Podłoże jest płaskie, więc sprawdź „transform.position.y <= 0”.
advice-other-object = Jest tylko ten jeden obiekt. Położenie drugiego trzymaj we własnym Vector3.
advice-input = Użyj Input.GetKey, GetKeyDown, GetButtonDown lub GetAxis albo po prostu „pressed” i „held”.
advice-random = Użyj random(), które daje liczbę od 0 do 1.
advice-time = Możesz czytać Time.deltaTime, Time.fixedDeltaTime i Time.time. Skala czasu ma suwak pod Więcej.
advice-maths = Rozpisz to przez x, y, z i funkcje jak sqrt, sin i lerp.
rule-wanted-key = podaj klawisz właśnie tu, jako KeyCode.Space lub "Jump".
rule-no-such-key = „{ $name }” nigdy nie jest tu wciskany. Są spacja, strzałki oraz W, A, S, D.
rule-calls-itself = „{ $name }” wywołuje samą siebie i może się nie skończyć. Powtarzaniem zajmuje się pętla gry.
rule-gives-nothing = „{ $name }” nie zwraca wartości.
rule-returns-nothing = ta funkcja jest void, więc nie może zwracać wartości.
rule-value-unused = tej wartości nic nie używa. Przypisz ją do zmiennej.
rule-helper-too-rich = funkcja z wartością może tu tylko deklarować, sprawdzać i zwracać. Zrób ją void, a wynik trzymaj w zmiennej.
rule-random-twice = ta liczba losowa jest potrzebna dwa razy. Zapisz ją najpierw w zmiennej w Update.
rule-too-large = po rozwinięciu wywołań funkcji ta reguła jest za duża.
rule-too-costly = ta reguła wykonuje do { $each } operacji na aktualizację. Razem to { $all } mld, a limit to { $most } mld. Wywołuj mniej funkcji, zmniejsz duration albo zwiększ step.
rule-declared-twice = „{ $name }” zadeklarowano dwa razy.
rule-bad-number = „{ $number }” nie jest liczbą.
rule-int-too-large = { $number } to za dużo dla int. Dodaj „.0”, aby uzyskać double.
rule-unknown-variable = nie ma zmiennej „{ $name }”.
rule-unknown-function = nie ma funkcji „{ $name }”.
rule-these-exist = { $unknown } Są: { $known }.
rule-did-you-mean = { $unknown } Czy chodziło o „{ $name }”?
rule-unknown-member = { $owner } nie ma „{ $name }”.
rule-argument-count = { $name } przyjmuje { $count } { $count ->
        [one] wartość
        [few] wartości
       *[other] wartości
    }.
rule-read-only = „{ $name }” jest dane i nie można go zmienić.
rule-not-assignable = przypisać można tylko do zmiennej.
rule-wrong-type = oczekiwano { $wanted }, a to jest { $found }.
rule-bad-operands = „{ $sign }” nie działa na { $left } i { $right }.
rule-integer-division = { $above } / { $below } dzieli liczby całkowite, więc daje { $result }. Napisz { $above }.0 / { $below }.
rule-does-nothing = nie ma Update ani FixedUpdate, więc nic się nie zmienia.
rule-nan = „{ $name }” to NaN od klatki { $frame } przy { $fps }. Szukaj 0 / 0 lub pierwiastka z liczby ujemnej.
rule-infinite = „{ $name }” jest nieskończone od klatki { $frame } przy { $fps }: podzielono przez zero lub urosło za bardzo.
rule-overflow = int przepełnił się w klatce { $frame } przy { $fps }. Mieści najwyżej 2147483647.
rule-stopped = w klatce { $frame } przy { $fps } podzielono liczbę całkowitą przez zero, co zatrzymało przebieg.
rule-needs-press = reguła czeka na spację, a nie ma naciśnięć. Wciśnij ją podczas odtwarzania lub dodaj press=0.

## Hints on rules that run

hint-units = „{ $name }” jest w { $unit }, a „{ $other }” w { $found }: { $cure }.
cure-multiply = pomnóż przez dt
cure-one-dt-less = ma o jedno dt za dużo
cure-units = sprawdź wzór lub jednostki w komentarzach
hint-constant = „{ $name }” zmienia się o tyle samo w każdej klatce, nawet krótkiej. Weź tempo na sekundę i pomnóż przez dt.
hint-factor = „{ $name }” jest mnożone przez to samo w każdej klatce. Dla czynnika z 60 FPS użyj pow(factor, 60 * dt).
hint-share = „{ $name }” przesuwa się o tę samą część w każdej klatce. Użyj 1 - exp(-rate * dt).
hint-dt-twice = przyrost „{ $name }” ma dt dwa razy, więc krótsze klatki go spowalniają. Pomnóż przez dt raz.
hint-chance = każda klatka ma tę samą szansę, więc więcej klatek to więcej trafień. Porównuj z 1 - exp(-rate * dt).
hint-integer-division = to dzieli liczby całkowite, { $above } / { $below }, co daje { $result }. Zrób z jednej float.
scene-gallery = Napraw błąd
param-bug = Błąd
help-bug = Który błąd z galerii otworzyć. Ma własną regułę, cel i ustawienia.
heading-from-goal = od celu
axis-change-in =
    zmiana { $name } ({ $unit })
    { $unit }
show-cure = Pokaż poprawkę
judging = Sprawdzanie celu przy każdym FPS…
status-met = Cel osiągnięty. { $why }
status-missed = Jeszcze nie. { $evidence }
sweep-goal-met = Od { $lowest } mieści się w { $tolerance } od celu.
sweep-goal-mean-met = Średnia i rozrzut { $seeds } przebiegów pasują do celu od { $lowest }.
sweep-goal-missed = Przy { $pace } mija cel o { $miss }, a wolno o { $tolerance }.
sweep-goal-mean-missed = Przy { $pace } średnia z { $seeds } przebiegów mija cel o { $miss }, a wolno o { $tolerance }.
sweep-goal-spread-missed = Przy { $pace } rozrzut to { $spread }, a powinien około { $wanted }.
sweep-goal-clock = Liczby pasują, ale { $name } zależy tylko od zegara: po pchnięciu wraca.
bug-gravity-only = Ruch bez dt
goal-gravity-only = Niech spada 40 m w 2 s na każdej maszynie.
cured-gravity-only = Oba wiersze to tempa, więc oba dostają dt. Średnia starej i nowej prędkości daje wynik dokładny.
bug-dt-twice = dt dwa razy
goal-dt-twice = Niech pokonuje 100 px na sekundę na każdej maszynie.
cured-dt-twice = Prędkość mnoży się przez dt raz. Ogromna stała tylko ukrywała drugie.
bug-mouse = Mysz razy dt
goal-mouse = Obróć o 0,1° na jednostkę myszy na każdej maszynie.
cured-mouse = Mysz podaje ilość, która już rośnie z klatką. Tylko tempo, jak z gałki, dostaje dt.
trial-mouse = Liczby pasują, ale przy innym ruchu myszy nie podąża za MouseCounts().
bug-friction = Tarcie co klatkę
goal-friction = Niech sunie około 1,6 m, jak przy 60 FPS.
cured-friction = Czynnik dostaje dt w wykładniku. Aby było dokładnie, droga musi iść tą samą krzywą co prędkość.
bug-lerp = Lerp ze stałą
goal-lerp = Niech dojeżdża jak przy 60 FPS na każdej maszynie.
cured-lerp = Reszta odległości jest mnożona co klatkę, więc dt należy do wykładnika.
bug-spring = Sztywna sprężyna
goal-spring = Niech sprężyna się uspokoi nawet przy 5 FPS.
cured-spring = Sztywna sprężyna przestrzela w długiej klatce. Krótkie stałe kroki trzymają ją stabilnie.
bug-chance = Szansa co klatkę
goal-chance = Uzyskaj około 6 losowych iskier w 10 s na każdej maszynie.
cured-chance = Szansa zależy od długości klatki: przy tempie na sekundę to 1 − e^(−rate·dt).
bug-shove = Losowe pchnięcie
goal-shove = Niech błądzi około 7,7 px w 1 s na każdej maszynie.
cured-shove = Losowe kroki częściowo się znoszą, więc rozrzut rośnie z pierwiastkiem ich liczby. Szum dostaje √dt.
bug-whole-pixel = Całe piksele
goal-whole-pixel = Niech pokonuje 100 px na sekundę na każdej maszynie.
cured-whole-pixel = int gubi ułamek w każdej klatce. Trzymaj dokładne położenie i zaokrąglaj tylko do rysowania.
bug-rounded-speed = Zaokrąglona prędkość
goal-rounded-speed = Niech skok ma 45,6 jednostki na każdej maszynie.
cured-rounded-speed = Zaokrąglanie prędkości zmienia grawitację, inaczej przy każdym FPS. Gracze Quake III wybierali przez to 125 FPS.
bug-cooldown = Odnowienie
goal-cooldown = Niech strzela 600 razy na minutę na każdej maszynie.
cured-cooldown = Zerowanie licznika wyrzuca czas. Zachowaj resztę i oddaj każdy zaległy strzał.
bug-other-tab = Powrót do karty
goal-other-tab = Po 3 s przestoju działaj dalej bez skoku.
gallery-goal = cel: { $name } = { $value }
gallery-mean = cel: średnio { $name } = { $value }
cured-other-tab = Limit dt nie pozwala długiej klatce przesunąć wszystkiego naraz. Ceną jest stracony czas.
trial-other-tab = Radzi sobie z tym przestojem, ale nie z późniejszym, trwającym 2 s.
param-engine = Silnik
help-engine = Czyja pętla gry jest symulowana. Wnosi swoje ustawienia i nazwy.
engine-plain = Zwykła pętla
engine-unity = Unity
engine-unreal = Unreal
engine-unreal-substep = Unreal, podkroki
engine-apparatus = Apparatus
engine-godot = Godot
engine-bevy = Bevy
engine-libgdx = libGDX
param-stepcap = Limit kroków
help-stepcap = Najwięcej kroków w jednej klatce. Czas pozostałych ginie.
param-frames = Czasy klatek
help-frames = Prawdziwe czasy klatek w milisekundach. Zastępują klatkaż.

## The scene

scene-engines = Silniki
question-engines = Co robi każdy silnik po długiej klatce?
question-engines-steady = Jak każdy silnik dzieli te same klatki na kroki?
engines-long-frame = długa klatka
group-chosen = Twoja pętla
lane-unity = { engine-unity }
lane-godot = { engine-godot }
lane-unreal = { engine-unreal }
lane-bevy = { engine-bevy }
lane-unreal-substep = { engine-unreal-substep }
lane-chosen = { group-chosen }
preset-stall = Przestój 1 s
preset-slow-motion = Spowolnienie
preset-slow-machine = Wolna maszyna
preset-fast-machine = Szybka maszyna
axis-game-time =
    czas symulacji (s)
    czas (s)
axis-steps =
    kroki w klatce
    kroki
heading-most-steps = maks. kroków
heading-lost = strata
probe-steps = delta { $delta }, kroki: { $steps }
engines-loses = Traci { $lost } na zawsze. Delta najwyżej { $delta }.
engines-physics-loses = Fizyka traci { $lost }, a delta sięga { $delta }.
engines-idles = Nie traci czasu. Klatki bez kroku: { $idle } z { $count }.
engines-keeps-up = Nie traci czasu. Kroków w klatce: do { $most }.

## Captures

capture = Prawdziwe klatki
machine-captured = pomiar
capture-intro = Uruchom tę scenę na klatkach własnej gry lub tego urządzenia. Upuść tu plik, wybierz go albo wklej listę. Nic nie opuszcza tego komputera.
capture-formats = Czyta PresentMon, OCAT, FrameView, CapFrameX, MangoHud, FRAPS, profiler CSV z Unreal i zwykłe listy delt.
capture-pick = Wybierz plik
capture-paste = Wklej
capture-record = Zmierz urządzenie
capture-run = Uruchom odcinek
capture-drop = Równe klatki
capture-pasted = Wklejone
capture-this-device = To urządzenie
capture-paste-blocked = Schowek jest tu zablokowany. Naciśnij Ctrl+V lub wybierz plik.
capture-reading = Odczyt…
capture-recording = Pomiar klatek tego ekranu. Nie zasłaniaj okna.
capture-own-log = lista
capture-source = { $tool }, kolumna „{ $column }”, jednostka: { $unit }
capture-process = Proces
capture-unit = Jednostka
capture-stream = { $process } ({ $id }), klatki: { $count }
capture-figures = Klatki: { $count }. Średnio { $mean } ({ $rate }), 1% low { $low }, najgorsza { $worst }.
capture-in-use = { $count }, średnio { $rate }
capture-skipped = Pominięte wiersze, { $why }: { $count }.
skipped-no-number = bez czasu klatki
skipped-not-positive = z czasem 0 lub mniej
skipped-too-long = dłuższe niż 600 s
skipped-cut-off = ucięte na końcu
skipped-streams = ze zbyt wielu procesów
skipped-totals = jako sumy lub średnie
capture-sampled = Te wiersze to próbki co { $gap }. Klatek między nimi nie ma w pliku.
capture-left-out = Na przykład wiersz { $line }: „{ $text }”.
capture-maybe-sampled = Każdy wiersz to jedna klatka. Jeśli to próbki lub średnie, prawdziwe klatki były mniej równe.
axis-capture = czas klatki (ms)
capture-drag = przeciągnij
capture-from = Początek odcinka
capture-stretch = Klatki od { $from }: { $count }. Zmieszczą się w linku.
capture-stretch-long = Klatki od { $from }: { $count }. To za dużo na link.
capture-ask-stream = Który proces jest grą?
capture-ask-column = Która kolumna zawiera czasy klatek?
capture-column = { $title }, np. { $sample }
capture-ask-unit = Wiersz { $line } ma { $sample } w kolumnie „{ $title }”. Jaka to jednostka?
capture-which-unit = W jakiej jednostce są te liczby?
capture-ask-values = Liczby biegną w jedną stronę, jak zegar. Czym są?
values-timestamps = Chwile zakończenia klatek
values-deltas = Długości klatek
scale-s = sekundy
scale-ms = milisekundy
scale-us = mikrosekundy
scale-ns = nanosekundy
scale-fps = klatki na sekundę
capture-no-times = Nie znaleziono czasów klatek. Potrzebny jest pomiar w CSV lub lista z jednym czasem w wierszu.
capture-shifted = Wiersz { $line } ma komórek: { $cells }, a tytułów jest { $titles }. Przy przecinkach dziesiętnych komórki trzeba rozdzielić średnikami.
capture-source-code = To kod źródłowy, a nie czasy klatek. Do jego uruchomienia służy --rule.
capture-other-json = Ten JSON nie jest ani zapisem z CapFrameX, ani zwykłą listą liczb.
capture-too-large = Pomiar może mieć do { $most } MB.
capture-too-many = Pomiar może mieć do { $most } mln klatek.
frames-left-out = Ten link powstał z większą liczbą klatek, niż może pomieścić. Otwórz pomiar ponownie.
frames-end-early = Prawdziwe klatki trwają tylko { $end }, więc przebieg kończy się wtedy, a nie po { $wanted }.
lessons = Lekcje
course-invitation = Przewiduj, uruchom, wyjaśnij.
course-finished = Ukończone lekcje: { $finished } z { $count }
course-start = Zacznij
course-go-on = Dalej
course-answered = Odpowiedzi: { $answered } z { $count }
course-lesson-finished = Ukończona
title-loop = Pętla gry
title-delta-time = Prędkość razy dt
title-area = Droga to pole
title-acceleration = Czemu dt nie wystarcza
title-fixed-step = Stały krok
title-callbacks = Update, FixedUpdate, LateUpdate
title-jump = Skok
title-drag = Opór i tarcie
title-long-frames = Długie klatki
title-spiral = Spirala śmierci
title-smoothing = Rysowanie między krokami
title-input = Naciśnięcia klawiszy
title-formulas = Wzory i zaokrąglenia
title-engines = Prawdziwe silniki
title-following = Kamera, która podąża
title-timers = Liczniki i odnowienia
title-pause = Pauza i spowolnienie
title-replay = Powtórki
title-real-script = Napraw prawdziwy skrypt
lesson-open-file = Otwórz plik lekcji…
lesson-open-again = Ten link dotyczy pliku lekcji otwartego na innym urządzeniu. Otwórz ten plik tutaj.
lesson-unsaved = Odpowiedzi nie są zapisywane, bo pamięć jest pełna lub zablokowana. Przed wyjściem zapisz podsumowanie.
lesson-step = Krok { $number } z { $count }
lesson-leave = Opuść lekcję
lesson-back = Wstecz
lesson-next = Dalej
lesson-run = Uruchom
lesson-to-end = Do końca
lesson-next-lesson = Następna lekcja
lesson-explore = Eksperymentuj
lesson-prediction = Twoja prognoza
lesson-choose-first = Najpierw wybierz odpowiedź.
lesson-type-first = Najpierw wpisz prognozę. Możesz zgadywać.
lesson-sketch-first = Najpierw narysuj wykres. Możesz zgadywać.
lesson-write-first = Najpierw napisz odpowiedź.
lesson-your-words = Odpowiedź własnymi słowami
lesson-send = Odpowiedz
lesson-hint = Wskazówka { $number } z { $count }
lesson-drag-marker = Przeciągnij
lesson-marker = Gdzie ciało skończy ruch
lesson-unreported = System kursu nie odpowiada, więc ostatnie odpowiedzi mogą się nie liczyć. Zapisz je przed wyjściem.
lesson-script-unmended = Skrypt nie działa jeszcze tak samo przy każdej liczbie klatek.
lesson-script-feel = Musi nadal robić to, co przy 60 FPS, gdzie wynik wynosił około { $value }.
sketch-invitation = Narysuj tu prędkość
sketch-area = Twoje pole: { $area }
sketch-clear = Wyczyść
sketch-moment = Chwila
sketch-velocity = Prędkość
sketch-with-area = szkic o polu { $area }
sketch-true-area = Pole wykresu to { $area }.
sketch-fits = Twój szkic ma kształt i pole prawdziwego wykresu.
sketch-shape-only = Kształt jest bliski, ale pole za bardzo się różni.
sketch-area-only = Pole jest bliskie, ale kształt jest inny.
sketch-neither = Kształt i pole różnią się od prawdziwego wykresu.
names-of-metres = metr
names-of-metres-per-second = metrnasekundę metrynasekundę metrównasekundę
names-of-seconds = sek sekund
names-of-milliseconds = milisekund
names-of-percent = procent
lesson-not-a-number = „{ $value }” nie jest liczbą. Wpisz np. { $example }.
lesson-you-said = Twoja odpowiedź: { $answer }
lesson-right = Dobrze. { $answer }
lesson-close = Dość blisko: { $said }. Odpowiedź to { $answer }.
lesson-wrong = Poprawnie: { $answer }
lesson-solved = Rozwiązane.
lesson-not-yet = Jeszcze nierozwiązane. { $why }
goal-unmet = To jeszcze nie zachodzi: { $formula }
goal-off = { $name } wynosi { $value }, a ma wynosić { $wanted }.
goal-under = mniej niż { $limit }
goal-at-most = najwyżej { $limit }
goal-over = więcej niż { $limit }
goal-at-least = co najmniej { $limit }
goal-exactly = dokładnie { $limit }
goal-other-than = coś innego niż { $limit }
lesson-strays = Zmieniono więcej, niż pozwala zadanie. Cofnij się o krok i wróć.
lesson-show-solution = Pokaż rozwiązanie
lesson-show-again = Wstaw rozwiązanie

## The summary that a student hands in, and the teacher’s key

summary-title = Twoje odpowiedzi
summary-score = Odpowiedzi: { $answered } z { $count }. Dobrze za pierwszym razem: { $right }.
summary-name = Imię i nazwisko
summary-copy = Kopiuj odpowiedzi
summary-save = Zapisz odpowiedzi
summary-again = Od nowa
summary-again-question = Zacząć od nowa? Możesz odpowiedzieć ponownie, ale pierwsze odpowiedzi zostają zapisane i to one się liczą.
summary-again-yes = Ćwicz ponownie
summary-again-no = Anuluj
summary-one-file = Jeden plik zawiera odpowiedzi ze wszystkich lekcji.
summary-restarts = Liczba restartów: { $count }
summary-seed = Ziarno liczb: { $seed }
summary-hints = Otwarte wskazówki: { $count }
summary-noted = Bez punktów.
summary-block = Poniższe wiersze są do tabeli nauczyciela. Nie zmieniaj ich.
summary-next = Dalej: { $title }
summary-right = Dobrze.
summary-wrong = Źle.
summary-solved = Rozwiązane.
summary-shown = Pokazano rozwiązanie.
summary-open = Bez odpowiedzi.
key-answer = Odpowiedź: { $answer }
key-number = Odpowiedź: { $answer }, plus minus { $tolerance }
key-solution = Jedno z rozwiązań:{ $answer }
key-wrong = Jeśli „{ $said }”: { $reply }
key-hint = Wskazówka: { $hint }
key-in-unit = Podaj odpowiedź w { $unit }.
key-needs-app = Krok { $number } pominięto, bo można na niego odpowiedzieć tylko w aplikacji.
grades-open = Odpowiedzi klasy
grades-invitation = Upuść naraz wszystkie pliki oddane przez uczniów. Zostaną na tym urządzeniu.
grades-practice = To oceny ćwiczeniowe: zdeterminowany uczeń może podrobić plik.
grades-add = Dodaj pliki…
grades-save = Zapisz jako CSV
grades-page = Strona { $number } z { $count }
grades-counts = Uczniowie: { $students }. Pliki: { $files }. Nieodczytane: { $unread }.
grades-student = Uczeń
grades-right = Dobrze
grades-restarts = Restarty
grades-outcome = Dobrze: { $right } z { $answered }.
grades-written = Odpowiedzi pisemne: { $answered }.
grades-commonest = Najczęstsze błędne odpowiedzi: { $answers }
grades-damaged = Jest uszkodzony lub ucięty. Poproś ucznia o ponowne zapisanie.
grades-not-answers = To nie jest plik odpowiedzi z Timestep Lab.
grades-is-zip = To zip lub dokument biurowy. Rozpakuj go albo poproś o plik zapisany przez aplikację.
grades-too-large = Plik odpowiedzi może mieć do { $most } KB.
grades-too-many = Tabela mieści do { $most } plików.
grades-unreadable = Nie udało się go otworzyć: { $why }
grades-no-name = Nie ma w nim imienia, więc wiersz nosi nazwę pliku.
grades-double = Ma te same odpowiedzi co { $other }, i liczą się one raz.
grades-newer = Jest nowszy niż { $other } i go zastępuje.
grades-older = { $other } jest nowszy i liczy się zamiast niego.
grades-conflict = { $other } ma to samo imię, ale inne odpowiedzi do „{ $lesson }”. Liczą się te z { $kept }. Czy to dwie osoby?

## Mistakes in a lesson’s file

lesson-mistake-at = { $name }, wiersz { $line }: { $mistake }
lesson-too-large = Lekcja może mieć do { $most } KB.
lesson-encoding = Nie da się pewnie odczytać liter. Zapisz plik ponownie w kodowaniu UTF-8.
lesson-syntax = To nie jest TOML: { $why }. Tekst ujmij w "cudzysłów", a kilka wierszy w """trzy""".
lesson-no-format = Plik musi zaczynać się od format = 1.
lesson-newer-format = Ten format jest dla nowszej wersji Timestep Lab.
lesson-step-count = Lekcja ma od 1 do { $most } kroków, każdy z nagłówkiem [[step]].
lesson-unknown-field = „{ $name }” nic tu nie znaczy. Dozwolone: { $known }.
lesson-missing-field = Brakuje „{ $name }”.
lesson-wanted-text = „{ $name }” wymaga tekstu w cudzysłowie.
lesson-wanted-number = „{ $name }” wymaga liczby od 0, a nie „{ $value }”.
lesson-wanted-section = „{ $name }” musi być sekcją z własnymi polami.
lesson-too-wordy = „{ $name }” może mieć do { $most } znaków. Podziel krok.
lesson-no-answer = Ten krok ma pytanie, więc potrzebuje wyborów, odpowiedzi lub celu.
lesson-choice-count = Pytanie ma od 2 do { $most } wyborów.
lesson-too-many-controls = Krok może pokazać do { $most } kontrolek.
lesson-in-rule = W tej regule: { $mistake }
lesson-bad-formula = Nie można odczytać wzoru „{ $formula }”: { $why }
lesson-unknown-name = Przebieg tego kroku nie ma „{ $name }”. Najbliższe nazwy: { $known }.
lesson-not-finite = „{ $formula }” nie daje skończonej liczby.
lesson-lone-brace = Nawias klamrowy nie ma pary, przy „{ $place }”. Aby go pokazać, wpisz go dwa razy.
lesson-right-count = Dokładnie jedno „when” musi być spełnione. Tu jest ich { $count }.
lesson-wrong-is-right = Ta błędna odpowiedź mieści się w tolerancji poprawnej.
lesson-goal-already-met = Cel jest spełniony, zanim uczeń cokolwiek zrobi.
lesson-solution-fails = Rozwiązanie nie spełnia celu. { $why }
lesson-solution-out-of-reach = Rozwiązanie zmienia coś, czego „controls” i „edit” nie udostępniają.
lesson-wanted-flag = „{ $name }” przyjmuje true lub false.
lesson-bad-link = Link musi zaczynać się od https:// lub http://, a „{ $address }” tak się nie zaczyna.
lesson-bad-range = „{ $name }” przyjmuje rosnący zakres, np. "2 to 8", a nie „{ $value }”.
lesson-too-many-hints = Krok może mieć do { $most } wskazówek.
lesson-marker-needs-road = Znacznik wymaga sceny, w której ciała poruszają się po drodze.
lesson-out-of-range = Poprawnej odpowiedzi nie da się osiągnąć w tym zakresie.
lesson-cannot-sketch = Ten tor stoi w miejscu albo zmienia się zbyt szybko, by go naszkicować.
lesson-with-seed = Dla ziarna { $seed }: { $mistake }
cli-usage = { $why }. Zobacz timestep-lab --help.
cli-unknown-command = Nie ma polecenia „{ $word }”. Polecenia to run, sweep, print, diagnose, check, guide, grades, answers i list; ustawienie ma postać KEY=VALUE.
cli-no-engine = Podaj silnik przez --as i jedno z: { $options }.
cli-gif-to-terminal = GIF to nie tekst. Skieruj go do pliku, np. > figure.gif.
cli-no-picture = Nie udało się narysować obrazu.
cli-no-answers = Nie ma tu pliku odpowiedzi.
cli-grades-legend = Jeden znak na pytanie: + dobrze, x źle, t tekst, . brak odpowiedzi.
cli-no-folder = Podaj jeden folder, do którego trafi poradnik.
cli-lane-is-formula = Tor „{ $lane }” to wzór i nie ma reguły. Mają ją: { $options }.
cli-no-lesson = Podaj lekcję: jej plik lub identyfikator z timestep-lab list.
cli-lesson-fine = „{ $title }” nie ma błędów. Sprawdzone kroki: { $count }.
cli-no-frames = --process, --from, --column, --unit i --values wymagają pomiaru: --frames FILE.
cli-input-twice = Tylko jedna z opcji --rule i --frames może czytać standardowe wejście.
cli-doubt = { $question } Dodaj jedno z:{ $options }
cli-other-streams = Wzięto najaktywniejszy proces. --process wybiera inny:{ $options }
cli-from-too-late = --from to { $from }, a pomiar trwa tylko { $total }.
cli-cannot-write = Nie można zapisać wyniku: { $why }.
cli-scene = scene={ $id }, tory: { $lanes }
column-key = klucz
column-default = domyślnie
column-label = znaczenie
column-allowed = dozwolone
desktop-no-display = Brak ekranu dla okna: DISPLAY nie jest ustawione. „timestep-lab run” wypisze wyniki bez niego.
desktop-no-window = Nie udało się otworzyć okna ({ $why }). Wymaga ekranu i OpenGL. „timestep-lab run” wypisze wyniki bez nich.
desktop-crashed = Timestep Lab zatrzymał się z powodu własnego błędu. Ten link otwiera ostatni stan: { $link }

## Check my script

check-says-moves = Przy { $more } FPS przebywa { $times }× dłuższą drogę niż przy { $less } FPS.
check-says-turns = Przy { $more } FPS obraca się o { $times }× większy kąt niż przy { $less } FPS.
check-says-happens = Przy { $more } FPS { $name } zachodzi { $times }× częściej niż przy { $less } FPS.
check-says-changes = Przy { $more } FPS { $name } zmienia się { $times }× bardziej niż przy { $less } FPS.
check-says-values = Po { $time } { $name } wynosi { $slow } przy 30 FPS i { $fast } przy 144 FPS.
check-says-means = Średnio { $name } zmienia się o { $slow } przy 30 FPS i o { $fast } przy 144 FPS.
check-says-slightly = Prawie tak samo: { $name } różni się najwyżej o { $share } między 30 a 144 FPS.
check-says-timing = Prawie tak samo: { $name } trzyma tempo przy 30 i 144 FPS, ale lekko przesuwa się w czasie.
check-says-same = Tak samo przy 30, 60 i 144 FPS: po { $time } { $name } wynosi wszędzie około { $value }.
check-says-same-on-average = Wartość { $name } jest losowa i średnio nie widać różnicy między 30 a 144 FPS.
check-says-press = Naciśnięcie może zginąć albo policzyć się dwa razy.
check-says-capped = Liczba klatek jest ograniczona do { $cap } FPS, więc dotyczy to tylko komputerów, które tyle nie osiągają.
check-says-capped-low = To dlatego, że skrypt ogranicza się do { $cap } FPS. Wolniejszego komputera nie sprawdzono.
check-says-capped-anyway = Liczba klatek jest ograniczona do { $cap } FPS.
check-says-line = { $others ->
    [0] Przyczyną jest wiersz { $line }.
    [one] Przyczyną jest wiersz { $line } i jeszcze jeden.
   *[other] Przyczyną jest wiersz { $line } i jeszcze { $others }.
    }
check-too-long = Ten skrypt ma ponad { $size } KB. Wklej tylko klasę, która odpowiada za ruch.
check-other-language = To wygląda na { $language }, a tego języka nie da się sprawdzić. Zapisz wiersze z ruchem jako regułę.
check-not-code = To nie wygląda na kod. Wklej skrypt Unity, Godota, pygame, libGDX lub JavaScript.
check-stop-fuel = Wiersz { $line } wykonuje za dużo pracy w jednej klatce, więc przebieg przerwano. Czy to nieskończona pętla?
check-stop-depth = Wywołania w wierszu { $line } są za głębokie, więc przebieg przerwano. Czy metoda bez końca wywołuje samą siebie?
check-stop-memory = Wiersz { $line } wymaga za dużo pamięci, więc przebieg przerwano.
check-too-much-work = Ten skrypt wykonuje w każdej klatce za dużo pracy, by go odtworzyć do końca. Wklej tylko część z ruchem.
check-rests-on-unseen = Wiersz { $line } ustawia { $name } z kodu, którego tu nie ma. Wklej też ten kod.
check-rests-on-guess = To, co się tu zmienia, czeka na warunek z kodu, którego tu nie ma. Wklej też ten kod.
check-motion-unseen = Nic tu nie porusza się stale, a wiersz { $line } oddaje klatkę kodowi, którego tu nie ma. Wklej też ten kod.
check-only-unseen = Nic się nie zmieniło przy 30 ani 144 FPS, ale wiersz { $line } wywołuje kod, którego tu nie ma. Wklej też ten kod.
check-nothing-changes = Przy 30 ani 144 FPS nic się nie poruszyło ani nie było zliczane, więc nie ma czego porównać.
check-played-idle = Żaden klawisz nie jest wciśnięty.
check-played-hold = { $key }: przytrzymanie.
check-played-tap = { $key }: jedno naciśnięcie.
check-played-mouse = Mysz porusza się ze stałą prędkością.
check-played-other-way = Założony warunek ma odwrotny wynik.
check-key-left = Strzałka w lewo
check-key-right = Strzałka w prawo
check-key-up = Strzałka w górę
check-key-down = Strzałka w dół
check-key-space = Spacja
check-key-mouse0 = Lewy przycisk myszy
check-key-mouse1 = Prawy przycisk myszy
check-key-named = „{ $name }”
check-assumed-value = Przyjęto, że { $name } wynosi { $value }.
check-assumed-condition = Wyniku { $code } nie da się tu ustalić, więc jest zgadywany.
check-cause-per-frame-move = To dodaje tyle samo w każdej klatce, więc więcej klatek to więcej ruchu. Pomnóż tę wartość przez czas delta klatki.
check-cause-per-frame-change = To dodaje tyle samo w każdej klatce, więc więcej klatek to szybsza zmiana. Pomnóż tę wartość przez czas delta klatki.
check-cause-whole-number = Liczba całkowita gubi ułamek zmiany w każdej klatce, a krótsze klatki tracą więcej. Trzymaj ją w typie float.
check-cause-frame-count = Ta liczba całkowita zmienia się raz na klatkę, więc liczy klatki, a nie czas. Zmień ją na float i pomnóż jej zmianę przez czas delta klatki.
check-cause-per-frame-event = To dzieje się raz w każdej klatce. Niech o tej chwili decyduje licznik czasu w sekundach.
check-cause-per-frame-chance = To losowanie odbywa się w każdej klatce, więc więcej klatek to częstsze trafienia. Pomnóż szansę na sekundę przez czas delta klatki.
check-cause-force-in-update = To pcha raz na klatkę, a pchnięcia sumują się do następnego kroku fizyki. Pchaj w stałym kroku albo przeskaluj pchnięcie czasem delta klatki.
check-cause-lerp-share = To pokonuje tę samą część odstępu w każdej klatce, więc więcej klatek pokona go szybciej. Podnieś pozostałą część do potęgi równej czasowi, który upłynął.
check-cause-per-frame-damping = To mnoży przez ten sam czynnik w każdej klatce. Podnieś czynnik do potęgi równej czasowi, który upłynął.
check-cause-mouse-delta = Ruch myszy dotyczy już tylko tej klatki. Czas delta zmniejsza go na szybszej maszynie, więc go pomiń.
check-cause-velocity-delta = Prędkość jest podana na sekundę, a silnik sam mnoży ją przez czas. Pomiń czas delta.
check-cause-impulse-delta = Siła jednego pchnięcia nie ma związku z długością klatki. Pomiń czas delta.
check-cause-delta-twice = Czas delta działa tu na wartość, która potrzebuje go tylko raz albo wcale. Pomiń go w tym miejscu.
check-cause-needless-delta = Ta wartość nie sumuje się z klatki na klatkę, więc czas delta zmniejsza ją na szybszej maszynie. Pomiń go.
check-cause-fixed-delta-in-update = To działa raz na klatkę, ale używa długości stałego kroku. Użyj czasu delta klatki.
check-cause-mouse-in-fixed-step = Ruch myszy dotyczy jednej klatki, a klatka może nie mieć stałego kroku lub mieć ich kilka. Używaj go raz na klatkę albo sumuj, aż użyje go stały krok.
check-cause-press-in-fixed-step = Naciśnięcie trwa jedną klatkę, a klatka może nie mieć stałego kroku lub mieć ich kilka. Zapamiętuj naciśnięcie raz na klatkę i kasuj je w stałym kroku.
check-cause-press-overwritten = Następna klatka może nadpisać to naciśnięcie, zanim zobaczy je stały krok, albo zobaczą je dwa kroki. Tu tylko je ustawiaj, a kasuj w stałym kroku.
check-cause-timer-overshoot = Każde czekanie kończy się na klatce, a nadwyżka czasu ginie. Odejmuj okres od licznika czasu, by zachować resztę.
check-cause-lerp-delta = Część równa k × czas delta to tylko przybliżenie. Dokładna część to 1 − exp(−k × czas delta).
check-cause-step-error = Prędkość zmienia się w trakcie klatki, a tu jedna prędkość służy za całą. Użyj średniej ze starej i nowej prędkości albo poruszaj w stałym kroku.
check-cause-other = Tu maszyny rozchodzą się po raz pierwszy. Oprzyj tę zmianę na czasie, który upłynął, albo wykonuj ją w stałym kroku.
check-fix-same = Sprawdzono: po tej zmianie { $name } wychodzi tak samo przy 30 i 144 FPS.
check-fix-slightly = Sprawdzono: po tej zmianie { $name } różni się tylko nieznacznie między 30 a 144 FPS.
check-assumed-world-step = Kroki świata wykonuje inny plik. Przyjęto, że krok ma długość każdej klatki.
check-assumed-fixed-steps = Przyjęto, że aktualizacja działa w stałych krokach, 60 razy na sekundę na każdym komputerze.
check-assumed-box2d-body = Ciało ma masę 1 kg i płaskie podłoże na wysokości, na której zaczyna.
check-cli-no-path = Podaj skrypt lub folder do sprawdzenia albo - dla standardowego wejścia.
check-cli-input-twice = Standardowe wejście można odczytać tylko raz.
check-cli-fix-one-file = --fix wypisuje jeden skrypt, więc przyjmuje jeden plik lub -, bez --format.
check-cli-empty-folder = W { $name } nie ma skryptów ({ $endings }) poza folderami ukrytymi i generowanymi.
check-cli-not-text = { $name } nie jest plikiem tekstowym.
check-cli-too-long = { $name } przekracza limit { $limit } KB na skrypt.
check-cli-unchanged = W { $name } niczego nie poprawiono. { $why }
check-cli-partly-fixed = { $name } poprawiono tylko częściowo. { $why }
check-cli-cause = przyczyna
check-cli-fix = poprawka
check-cli-assumed = założenie
check-cli-summary = Skrypty: { $count }. Zależy: { $depends }, nieznacznie: { $slightly }, tak samo: { $same }, nie wiadomo: { $unknown }, nieodczytane: { $unread }.
check-unity-frame-cap = Skrypt żąda określonego klatkażu. Wolna maszyna może go nie osiągnąć, więc sprawdzono każdy.
check-unity-body-on-ground = Ciało zaczyna na płaskim podłożu bez tarcia. O ile skrypt nie mówi inaczej, ma masę 1 kg i nie ma tłumienia.
check-unity-body-afloat = Na ciało nie działa grawitacja. O ile skrypt nie mówi inaczej, ma masę 1 kg i nie ma tłumienia.
check-unity-controller = Postać zaczyna na płaskim podłożu, a jej Min Move Distance to domyślne w Unity 0,001, o ile skrypt go nie ustawia.
check-unity-ground = To szuka podłoża, które jest płaskie i leży pod punktem startu obiektu.
check-unity-mouse-action = Akcja { $action } jest przypisana do ruchu myszy, a nie do gałki.
check-unity-each-frame = Metoda { $method } jest wywoływana raz w każdej klatce.
check-unity-called-once = Coś spoza skryptu wywołuje { $method } jeden raz.
check-unity-curve = Krzywa jest linią prostą od 0 do 1.
check-played-call = Wywołano { $name } jeden raz, jak mogłaby to zrobić reszta gry.
check-played-toggle = Przełączono { $name } jeden raz, jak mogłaby to zrobić reszta gry.
check-played-set = Ustawiono { $name } na { $value }, jak mogłaby to zrobić reszta gry.
check-played-fill = Do { $name } dodano jeden element, jak mogłaby to zrobić reszta gry.
check-played-forced = Warunek w wierszu { $line } wypada odwrotnie, jak może się zdarzyć w grze.
check-played-wheel = Kółko myszy obraca się o jeden ząbek.
check-cause-per-frame-whole-move = To dodaje tę samą liczbę całkowitą w każdej klatce, więc więcej klatek to więcej ruchu. Trzymaj pozycję w typie float i pomnóż tę wartość przez czas delta klatki.
check-cause-step-per-frame = To wykonuje jeden krok fizyki w każdej klatce. Sumuj czasy delta klatek i wykonuj jeden stały krok na każdą długość kroku w tej sumie.

## What Godot's host assumes

check-godot-spared = Scena jest tylko założona, więc przyjęto, że warunek usunięcia węzła ma odwrotny wynik.
check-godot-each-step = Metoda { $method } jest wywoływana raz w każdym stałym kroku.
check-godot-body-afloat = Na ciało nie działa grawitacja. O ile skrypt nie mówi inaczej, ma masę 1 kg i domyślne tłumienie Godota.
check-godot-body-on-ground = Ciało zaczyna na płaskim podłożu bez tarcia. O ile skrypt nie mówi inaczej, ma masę 1 kg i domyślne tłumienie Godota.

check-phaser-old-body = Ciała z Phaser 2 są pomijane. Od wersji 2.4.7 zwalniają poniżej 60 FPS, chyba że game.forceSingleUpdate ma wartość false.
