### Russian, machine-translated from en/. docs/translating.md says how to mend it.
app-name = Timestep Lab
decimal-mark = ,
nothing = { "" }
labelled = { $label }: { $words }
numbered = { $number }. { $words }
lane-verdict = { $lane }: { $verdict }

## Units

unit-m = м
unit-m-per-s = м/с
unit-m-per-s2 = м/с²
unit-s = с
unit-ms = мс
unit-min = мин
unit-h = ч
unit-rad-per-s = рад/с
unit-per-s = /с
unit-per-min = /мин
unit-hz = Гц
unit-fps = FPS
unit-percent = %
unit-times = ×
unit-px = px
unit-px-per-s = px/с
unit-degree-per-s = °/с
unit-degree = °
hours-and-minutes = { $hours } ч { $minutes } мин

## The page, before the app has started or when it cannot

page-description = Одно и то же движение: покадрово, с дельтой времени, с фиксированным шагом и по формуле.
page-loading = Timestep Lab загружается…
page-no-script = Для Timestep Lab нужен JavaScript, но здесь он отключён или заблокирован.
page-no-wasm = Для Timestep Lab нужен WebAssembly, но в этом браузере его нет или он отключён. Попробуйте свежий Firefox, Chrome, Edge или Safari.
page-no-webgl = Timestep Lab рисует через WebGL, но в этом браузере его нет или он отключён. Включите аппаратное ускорение или откройте другой браузер.
page-no-download = Не удалось загрузить Timestep Lab. Проверьте соединение и повторите.
page-crashed = Timestep Lab остановился из-за собственной ошибки. Ваши настройки сохранены в этой ссылке.
page-try-again = Повторить
page-results = Результаты в конце прогона

## Buttons and menus

scene = Сцена
door-explore = Опыты
door-learn = Уроки
door-check = Проверить скрипт
teaser-motion = Кто окажется на финише?
teaser-jump = Кто допрыгнет до уступа?
teaser-input = Куда пропало нажатие?
teaser-tunnel = Удержит ли пол?
teaser-smooth = Почему всё дёргается?
teaser-spiral = Догонит ли игра время?
teaser-engines = Что после долгого кадра?
teaser-ship = Те же клавиши — тот же путь?
teaser-fall = Что упадёт первым?
teaser-precision = Точно ли через час?
teaser-follow = Почему отстаёт камера?
teaser-timers = Держит ли оружие темп?
teaser-pause = Что замирает на паузе?
teaser-replay = Совпадёт ли повтор?
teaser-gallery = Найдёте строку с ошибкой?
teaser-sandbox = Что сделает ваш код?
section-same = Одинаково ли на всех машинах?
section-between = Что происходит между кадрами?
section-slow = А если кадры медленные?
section-clocks = Каким часам верить?
section-own = Получится ли у вас?
presets = Выбрать пример
preset-none = Примеры
options = Меню
code = Код
table = Таблица
lanes = Дорожки
theme-dark = Тёмная тема
projector = Проектор: крупный шрифт
full-screen = Во весь экран
help = Справка
language = Язык
language-note = Всё, кроме английского, переведено машинно. Как исправить слово или добавить язык, см. docs/translating.md в исходниках.
save = Сохранить
save-graphs = Сцена и графики (SVG)
save-table = Таблица кадров (CSV)
save-picture = Снимок экрана (PNG)
save-done = Сохранено: { $path }
save-failed = Не удалось сохранить файл: { $why }.
checker-failed = Не удалось проверить этот скрипт.
checker-too-slow = Проверка шла слишком долго и была остановлена. Попробуйте часть скрипта покороче.
checker-not-loaded = Не удалось загрузить модуль проверки. Проверьте соединение и повторите попытку.
script-question = Зависит ли ваш скрипт от частоты кадров?
script-invitation = Вставьте скрипт для Unity, Godot, pygame, libGDX или браузера либо выберите пример. Он запустится на трёх машинах, и вы получите виновную строку и проверенное исправление.
script-paste = Вставьте сюда скрипт или перетащите файл
script-label = Ваш скрипт
script-open = Открыть файл
script-private = Ваш код не покидает эту страницу
script-engine = Читать как
script-engine-auto = Определить по скрипту
script-too-long = Скрипт может занимать не больше { $most } КБ.
script-checking = Проверка…
script-verdict-depends = Скрипт зависит от частоты кадров
script-verdict-slightly = Он лишь немного зависит от частоты кадров
script-verdict-same = Скрипт одинаков при любой частоте кадров
script-verdict-unknown = Сказать нельзя
script-motion = { $name }, за { $time }
script-changes = Величина
script-after = { $name } через { $time }
script-as-written = как написано
script-with-fix = с исправлением
script-line = Строка { $line }
script-fix = Исправить
script-why = Почему?
script-assumed = Допущения
script-left-out = Пропущенные строки, серым: { $lines }
script-more = И ещё { $count }
script-example-move = Сдвиг в каждом кадре
script-example-camera = Следящая камера
script-example-press = Пропавший прыжок
script-example-right = Правильный скрипт
script-example-libgdx = Спрайт в libGDX
script-example-godot = Плавный разгон в Godot
script-example-pygame = Цикл с ограничением в pygame
script-example-js = Холст на JavaScript
save-too-long = В таблице больше миллиона строк. Сократите прогон или используйте timestep-lab run --format csv.
close = Закрыть
dismiss = Скрыть
play = Пуск
pause = Пауза
replay = Снова
frame-back = На кадр назад
frame-forward = На кадр вперёд
speed = Скорость показа
more = Ещё
reset = Сброс
groups = Настройки
off = выкл.
field-label = { $label }, ввод
running = Расчёт… { $done }
running-plain = Расчёт…
key-press = Прыжок
key-left = Влево
key-right = Вправо
key-up = Вперёд
key-down = Назад

## The timeline and the table

timeline = Шкала времени
timeline-frames = кадры
timeline-steps = шаги
timeline-value = Кадр { $frame } из { $count }, время { $time }
timeline-playing = Идёт показ
timeline-long-frame =
    ← долгий кадр →
    ← →
column-frame = кадр
column-time = время
column-delta = дельта
column-steps = шаги
column-error = откл.
column-lane = дорожка
column-machine = машина
column-comparison = Обе машины
table-earlier = Более ранние кадры
table-later = Более поздние кадры
table-close = Закрыть таблицу
table-range = Кадры { $from }–{ $to } из { $count }

## Sharing

share = Поделиться
share-link = Ссылка
share-snippet = HTML для страницы курса
share-site = Адрес сайта
share-no-site = Укажите адрес веб-версии, чтобы получить ссылку и HTML.
share-local-site = Этот адрес работает только на этом компьютере. Для других укажите публичный.
share-script = В ссылке ваш скрипт: любой, у кого она есть, прочтёт код.
share-mistake = В коде ошибка. Открывший ссылку увидит её, а не оценку.
share-prediction = До ответа ученики видят настройки самого шага, а результат скрыт.
share-local-lesson = Урок слишком велик для ссылки. Отправьте и файл или выложите его на свой сайт.
share-bad-site = «{ $value }» — не адрес вида https://example.org/lab/.
share-fallback = Открыть { $title } на отдельной странице
share-plays = Запускается само
share-show = Вид
share-parts = Части
share-controls = Ручки
share-preview = Просмотр
share-back = Назад
share-recording = Записывается один проход. Оставайтесь на этом экране.
share-package-course = Сохранить курс как SCORM
share-package-lesson = Сохранить урок как SCORM
share-packing = Создаётся пакет…
share-animation = Сохранить анимацию
share-labels = Введите текст рядом с дорожкой, чтобы дать ей своё название.
share-label = Ваше название для: { $lane }
share-background = Цвет фона
share-loop = По кругу
share-figure = Как рисунок
figure-open = Открыть в Timestep Lab
copy = Копировать
copy-done = Скопировано.
copy-failed = Буфер обмена здесь недоступен.
copy-blocked = Буфер обмена недоступен. Текст выделен: скопируйте его из поля.
part-header = Верхняя панель
part-code = Код
part-stage = Картинка
part-graph = График
part-sweep = { sweep }
part-timeline = Шкала времени
part-numbers = Числа
part-verdict = Вывод
part-transport = Показ
part-sliders = Ползунки
part-more = Ещё

## Help

help-reading = Как читать экран
hint-machines = На сцене код каждой дорожки идёт на двух машинах. У залитой фигуры заданная частота кадров, у контура — другая.
hint-grade = Оценка на панели говорит, совпадают ли две машины и насколько расходятся.
hint-focus = Нажмите на имя дорожки, чтобы увеличить её. Один кадр подсветится на сцене, в коде и на графике.
hint-area = На графике скорости каждый прямоугольник — одно обновление: скорость × время = путь. Наведите или нажмите, чтобы увидеть расчёт. Серая площадь под осью отрицательна.
hint-error = Ошибка — расстояние до точного положения в момент, до которого досчитала дорожка. Потерянное или ещё не посчитанное время указано у графика.
hint-edit = Нажмите на код дорожки, чтобы изменить его. Он выполняется по мере ввода.
help-keys = Клавиши
guide-cause = Статья (на англ.)
guide-scene = Статья (на англ.)
guide-index = Руководство (на английском)
letter-keys-turn-off = Отключить буквы
letter-keys-turn-on = Включить буквы
keys-press = Пробел
shortcut-press = Прыжок
keys-steer = Стрелки, WASD
shortcut-steer = Управление
keys-play = Пробел, P
shortcut-play = Пуск или пауза
keys-play-letter = P
shortcut-play-letter = { shortcut-play }
keys-step = ← →
shortcut-step = Кадр назад или вперёд
keys-step-signs = , и .
shortcut-step-signs = { shortcut-step }
keys-ends = Home, End
shortcut-ends = В начало или в конец
keys-speed = − +
shortcut-speed = Медленнее, быстрее
keys-reset = R
shortcut-reset = Сброс
keys-undo = Ctrl+Z, Y
shortcut-undo = Отменить, повторить
keys-focus = 1–9, Esc
shortcut-focus = Одна дорожка, все
keys-more = M
shortcut-more = Ещё настройки
keys-table = T
shortcut-table = Таблица кадров
keys-sweep = V
shortcut-sweep = Перебор частот
keys-full-screen = F
shortcut-full-screen = Во весь экран
keys-help = H
shortcut-help = Эта справка
keys-tab = Tab
shortcut-tab = Следующий элемент

## Panels

lane-per-frame = Покадрово
lane-delta = Дельта
lane-fixed = Фикс. шаг
lane-exact = Точно
lane-custom = Ваше правило
caption-formula = любое t
remark-formula = формула от времени:
remark-nothing-summed = ничего не суммируется
code-of = Код дорожки { $lane }: { $code }
code-no-step =
    в этом кадре нет шага
    нет шага
code-one-step =
    в этом кадре один шаг
    один шаг
code-steps =
    { $count } { $count ->
        [one] шаг
        [few] шага
       *[other] шагов
    }, вот последний
    шаг { $count } из { $count }
stage-exact = точно
stage-goal = { $position }, точно
stage-apart = разрыв { $gap }
stage-past = перелёт { $gap }
stage-short = недолёт { $gap }
diverged = разошлось
diverged-short = ∞
axis-time = время ({ $unit })
axis-velocity =
    скорость (м/с)
    v (м/с)
    м/с
axis-velocity-on-screen =
    скорость на экране, не v (м/с)
    на экране, не v (м/с)
    на экране (м/с)
    м/с
axis-height =
    высота (м)
    м
axis-position = положение
axis-in-unit = { $quantity } ({ $unit })
axis-plain = { $quantity }
graph-gap = потеря
graph-whole-rise = весь подъём { $distance }
graph-this-frame = этот кадр { $distance }
graph-whole-area = вся площадь { $distance }
graph-after-answer = График появится после ответа.
    Сначала ответ.
graph-spike = сдвиг без времени
probe-area = { $velocity } × { $time } = { $distance }
probe-move = { $distance } за { $time }
part-of = { $part } из { $whole }
not-yet = –
more-than = > { $value }
less-than = < { $value }
of-whole-run = { $verdict } (весь прогон)
time-lost = потеря { $lost }
time-waiting =
    { $waiting } ещё не посчитано
    { $waiting } ждёт
time-lost-and-waiting =
    потеря { $lost }, { $waiting } ждёт
    потеря { $lost }
heading-area = площадь = путь
heading-error = ошибка

## The sweep

sweep = Перебор
sweep-title = Тот же прогон при разных FPS. Нажмите на точку.
sweep-close = Закрыть перебор
sweep-axis = частота (FPS)
sweep-uneven = неровно
pace-uneven = { $fps } (неровно)
outcome-position = { $name } в конце (м)
outcome-variable = { $name } в конце
outcome-apex = вершина (м)
outcome-once = учтено один раз
outcome-tunnelled = пролетает (1) или нет (0)
outcome-lost = потеря времени (с)
outcome-drift = опережение (с)
outcome-rate = выстрелов в минуту
outcome-wrong = время с неверным экраном (с)
yes = Да
no = Нет
unknown = –
sweep-column-grade = оценка
grade-same = одинаково
grade-slightly = почти
grade-depends = зависит
grade-unknown = неясно
sweep-nearly = Почти
sweep-question-same = Одинаково на всех машинах?
sweep-question-right = Верно?
sweep-answered = { $question } { $answer }. { $evidence }
sweep-unanswered = { $question } { $evidence }
sweep-same = Всё движение совпадает на всех { $count } машинах.
sweep-differs = Между { $pace } и { $other } { $name } расходится до { $gap }. { $trend }
sweep-gap-share = { $gap } ({ $share })
sweep-gap-shrinks = Чем короче кадры, тем меньше разрыв.
sweep-gap-large = Короткие кадры уменьшают разрыв, но он слишком велик.
sweep-gap-elsewhere = 30 и 144 FPS совпадают.
sweep-gap-stays = Короткие кадры не помогают.
sweep-outcome-differs = Даёт { $value } при { $pace } и { $usual } при { $finest }.
sweep-mean = среднее
sweep-spread = разброс
sweep-chance-same = По { $seeds } зёрнам среднее и разброс отличаются лишь случайно.
sweep-chance-differs = По { $seeds } зёрнам { $what }: { $value } при { $pace } и { $usual } при { $other }.
sweep-blows-up = Расходится при { $pace }, всего на { $count } из { $all } машин.
sweep-nan = { $name } — не число при { $pace }, всего на { $count } из { $all } машин.
sweep-stopped = Деление на ноль останавливает код при { $pace }, всего на { $count } из { $all } машин.
sweep-right = Следует формуле при любой частоте.
sweep-error-shrinks = Чем короче кадры, тем меньше ошибка: { $from } при { $pace }, { $to } при { $finest }.
sweep-error-grows = Чем короче кадры, тем больше ошибка: { $from } при { $pace }, { $to } при { $finest }.
sweep-error-stays = Короткие кадры не помогают: при { $finest } ошибка всё ещё до { $error }.
sweep-outcome-wrong = { $failure } на { $count } из { $all } машин, например при { $pace }.
right-once = Каждое нажатие учтено ровно раз при любой частоте.
wrong-once = Нажатия теряются или двоятся
right-tunnelled = Пол держит при любой частоте.
wrong-tunnelled = Мяч пролетает
right-lost = Игровое время не теряется ни на одной из проверенных частот.
wrong-lost = Игровое время теряется
right-rate = Оружие держит темп на всех проверенных машинах.
wrong-rate = Оружие стреляет в другом темпе
right-wrong = Экран всё время верен при любой частоте.
wrong-wrong = Экран показывает неверно
sweep-no-exact = Нет точного значения для сравнения.
sweep-paused = Неизвестно: масштаб времени равен 0.
sweep-too-short = Неизвестно: слишком мало кадров или шагов. Увеличьте длительность.
sweep-nothing-moved = Неизвестно: ничего не двигалось.
sweep-never-happened = Неизвестно: прогон кончается раньше проверки.
sweep-too-long = Для перебора нужно больше { $most } млн обновлений. Уменьшите длительность.

## Bad input

allowed-range = число от { $min } до { $max }
allowed-range-or-off = число от { $min } до { $max } или 0, чтобы отключить
allowed-above = число больше { $min } и до { $max }
allowed-whole = целое число от { $min } до { $max }
allowed-choice = одно из: { $options }
allowed-list = любые из: { $options }, через запятую
allowed-name = имя переменной
allowed-number = число
allowed-label = название до { $most } знаков
allowed-colour = цвет, например fdf6e3
allowed-assumed = до { $most } пар, например speed:5;turn:90
allowed-time = время в секундах, от 0
allowed-times = до { $most } моментов в секундах, от 0, через запятую
allowed-site = веб-адрес, например https://example.org/lab/
allowed-lesson = путь к файлу .toml на этом сайте или одно из: { $options }
allowed-page = номер шага, от 1
allowed-frames = до { $most } времён кадра в миллисекундах, через запятую
allowed-path = до { $most } пар из времени и места от 0 до { $farthest }, например 0:8,1.5:2
file-unreadable = Не удаётся прочитать { $name }: { $why }.
file-is-page = Вместо { $name } пришла веб-страница, скорее всего страница входа. Войдите на сайт и получите файл снова.
file-no-answer = Сервер не ответил вовремя на запрос файла { $name }.
retry = Ещё раз
reset-kept = Настройки сброшены. Ваш код, движок и времена кадров остались.
recording-replaced = Записанные вами нажатия заменены. «Отменить» вернёт их.
sweep-dropped-frames = Теперь запуск идёт при { $pace }, а не по вашим кадрам. «Отменить» вернёт их.
font-unreadable = { $name } — не шрифт, поэтому части букв может не быть.
value-refused = { $key } не может быть «{ $value }». Допустимо: { $allowed }.
value-ambiguous = { $key } не может быть «{ $value }», это неоднозначно: напишите { $whole } или { $decimal }. Допустимо: { $allowed }.
link-unknown-key = В сцене { $scene } нет ключа «{ $key }» для «{ $value }». Её ключи: { $known }.
link-unknown-lane = rule.{ $lane } — не дорожка с правилом. Оно есть у: { $known }.
link-too-long = Ссылка длиннее { $most } КБ и не была прочитана.
run-too-long = Для прогона нужно { $updates } млн обновлений на всех дорожках и машинах, а предел — { $most } млн. Уменьшите duration, fps или timescale либо увеличьте step.
run-too-fine = В этих значениях слишком много цифр, чтобы время оставалось точным. Сократите fps, step, jitter, hitch, maxdt или timescale либо пишите дроби вроде 1/60.
run-no-frame = При { $fps } за { $duration } не кончается ни один кадр, поэтому ничего не выполняется.
run-long-frame-needs = При { $fps } долгий кадр не помещается в прогон, и его нет. Он виден при длительности { $duration }.
run-long-frame-missed = При { $fps } долгий кадр не помещается в прогон, и его нет. Сделайте его раньше или короче.
run-missed-refresh = Кадр, опоздавший к обновлению при { $refresh }, ждёт следующего: { $fps }, хотя ограничение дало бы { $capped }. Это двойная буферизация.

## Verdicts

accuracy-exact = точно
accuracy-off = ошибка { $error }
accuracy-off-on-the-way = в пути ошибка до { $worst }
verdict-same-and-exact = Одинаково на обеих машинах и точно.
verdict-same-but = Одинаково на обеих машинах, но { $accuracy }.
verdict-same = Одинаково на обеих машинах.
verdict-same-until = На обеих одинаково: { $value } за { $time }. Одна идёт на { $longer } дольше.
verdict-same-but-shifted = На обеих одно движение, с точностью до кадра.
verdict-differs = Зависит от частоты кадров: разница { $gap }.
verdict-differs-at = Зависит от FPS: разница { $gap } в момент { $time }.
verdict-variable-differs = Зависит от FPS: { $name } расходится до { $gap }.
verdict-loses-to-clamp = При { $fps } предел dt отнимает { $lost }.
verdict-loses-to-cap = При { $fps } предел шагов отнимает { $lost }.
verdict-loses-to-both = При { $fps } пределы dt и шагов отнимают { $lost }.
verdict-alone = При { $fps }: { $accuracy }.
verdict-random = Один случайный прогон мало значит. Перебор сравнит много.
verdict-nothing-to-compare = Оценки нет: нет точного значения и нечего сравнить.
verdict-diverged = Разошлось при { $fps }: числа росли без предела.
verdict-not-a-number = При { $fps } { $name } не число (NaN), как после √(−1) или 0/0.
verdict-no-frame = За прогон не кончается ни один кадр.
verdict-no-step = Не наступает ни один фикс. шаг.
verdict-unfinished = Вывода пока нет: прогон ещё считается.
comparison-unfinished = расчёт
verdict-stopped = Стоп: целое деление на ноль.
verdict-still = Оценки нет: в этом прогоне ничто не движется.
verdict-variable-still = Оценки нет: { $name } не меняется.
comparison-same = одинаково
comparison-same-on-both = оба одинаково
comparison-share = разница { $share }
comparison-under = разница меньше { $share }
comparison-differs = различается
comparison-unknown = неизвестно
verdict-paused = Оценки нет: при масштабе времени 0 время игры стоит.
verdict-moves-while-paused = Движется, хотя при масштабе времени 0 время игры стоит.
verdict-broken-rule = Оценки нет: в правиле ошибка, оно не запускалось.
verdict-pace = Привязано к кадрам: при { $fps } темп { $pace }.
verdict-pace-unscaled = Не видит масштаб времени: при { $fps } темп { $pace }.
verdict-stops-dead = Встаёт: { $term } = { $share } обнуляет v.
verdict-stops-dead-at = Встаёт при { $fps }: { $term } = { $share } обнуляет v.
verdict-unstable = Расходится: { $term } = { $share }, а RK4 устойчив до 2,78.

## Settings that scenes share

group-main = Главное
group-machines = Машины
group-frames = Неровные кадры
group-clock = Часы игры
group-run = Прогон
group-world = Мир
param-height = Высота
help-height = Насколько выше земли.
param-gravity = Гравитация
help-gravity = Сколько скорости вниз добавляется за секунду.
param-speed = Скорость
help-speed = Постоянная скорость движения.
param-compare = Сравнить
help-compare = Какие дорожки стоят рядом.
param-fps = Частота кадров
help-fps = Сколько кадров в секунду рисует моделируемая машина.
param-fps2 = Двойник
help-fps2 = Частота второй машины с тем же кодом; она нарисована контуром.
param-tuned = Настроено на
help-tuned = Частота, под которую подобраны константы покадровой дорожки.
param-step = Фикс. шаг
help-step = Игровое время одного FixedUpdate.
param-duration = Длительность
help-duration = Сколько длится прогон в реальном времени.
param-jitter = Разброс
help-jitter = Каждый кадр случайно длиннее или короче, не более чем на эту долю.
param-seed = Зерно
help-seed = То же зерно даёт те же случайные кадры.
param-hitch = Долгий кадр
help-hitch = Один кадр длится столько, как при загрузке уровня.
param-hitchat = Когда долгий
help-hitchat = Долгим будет первый кадр, начатый с этого момента.
param-maxdt = Предел dt
help-maxdt = Наибольшая дельта кадра. Время сверх неё теряется.
param-timescale = Темп времени
help-timescale = Умножает каждую дельту: меньше 1 — замедление, 0 — пауза.
group-screen = Экран
param-vsync = Vsync
help-vsync = Частота обновления экрана. При двойной буферизации кадр ждёт следующего обновления.
param-cycle = Повторять кадры
help-cycle = При 1 список времён кадров повторяется до конца.
param-press = Нажатия
help-press = Моменты нажатия клавиши в реальном времени.
param-integrator = Интегратор
help-integrator = Как обновление превращает скорость в путь.
integrator-semi-implicit = Сначала скорость
integrator-explicit = Сначала положение
integrator-average = Средняя скорость
integrator-rk4 = Рунге–Кутта 4
param-damping = Формула затухания
help-damping = Как обновление учитывает сопротивление. В движках по-разному.
damping-linear = Линейная
damping-implicit = Неявная
damping-exp = Экспонента

## Motion

scene-motion = Движение
question-motion = Одно движение, четыре программы. Кто окажется на финише?
group-motion = Движение
param-v0 = Нач. скорость
help-v0 = Скорость в момент 0.
param-accel = Ускорение
help-accel = Сколько скорости добавляется за секунду.
param-drag = Сопротивление
help-drag = Тормозит тело пропорционально скорости.
preset-constant-speed = Равномерно
preset-acceleration = Ускорение
preset-drag = Сопротивление
preset-thrown-upward = Бросок вверх
preset-missed-refresh = Пропуск обновления

## Jump

scene-jump = Прыжок
question-jump = Кто достанет до уступа в { $height }? Пробел — прыжок.
question-jump-mistaken = Старт должен быть { $launch }. Что делает этот код?
group-mistakes = Ошибки
param-launch = Скорость старта
help-launch = Откуда берётся скорость при отрыве.
launch-formula = √(2·g·h)
launch-guess = На глаз: 9
launch-wrong-sign = Неверный знак
param-grounded = Проверка земли
help-grounded = Без неё можно прыгнуть в воздухе.
grounded-checked = Только с земли
grounded-unchecked = Нет
param-landing = На земле
help-landing = Во многих уроках на земле v = −2. Это не должно стирать прыжок.
landing-stop = Стоп
landing-always = v = −2, всегда
landing-falling = v = −2, если падает
preset-hero = Высота 2,5 м
preset-child = Ребёнок
preset-kangaroo = Кенгуру
preset-average = Средняя скорость
preset-guess = Скорость на глаз
preset-air-jump = Прыжок в воздухе
preset-erased = Стёртый прыжок
preset-wrong-sign = Неверный знак
remark-launch = v₀ = { $launch }
remark-restarts = t с нуля в каждом прыжке
heading-apex = пик (цель { $height })
heading-airtime = полёт
jump-reaches = Достаёт до уступа
jump-lands = допрыгнул
jump-none = нет прыжка
jump-short = не хватает { $short }
jump-gap =
    не хватает { $gap }
    −{ $gap }
jump-on-one = При { $fps }: { $outcome }.
jump-on-both = На обеих машинах: { $outcome }.
jump-off-on-both = При { $fps } { $outcome }, при { $other_fps } { $other }.
jump-only-on-one = Достаёт при { $reaching }, но не при { $missing }.
jump-too-high = выше на { $excess }
jump-too-slow = { $times }× медленнее
jump-too-fast = { $times }× быстрее
jump-at-other-pace = При { $fps }: { $outcome }, за { $airtime } вместо { $exact }.
jump-still-flying = При { $fps }: { $outcome }, через { $time } ещё летит.
jump-guessed = 9 м/с на глаз дают { $apex }, а не { $height }.
jump-in-the-air = Прыгает ещё раз в воздухе, до { $apex }.
jump-still-rising = При { $fps } в конце ещё поднимается: { $apex }.
jump-erased = Не отрывается: v = −2 стирает прыжок.
jump-never-leaves = Не отрывается: гравитация гасит старт сразу.
jump-nan = √({ $under_root }) — не число, и NaN переходит в v и x.

## Input

scene-input = Ввод
question-input = Каждое ли нажатие даёт ровно один прыжок?
group-key = Клавиша
param-kick = Толчок
help-kick = Скорость от одного нажатия. Это порция, поэтому без dt.
param-push = Тяга
help-push = Ускорение, пока клавиша зажата. Это темп, поэтому с dt.
param-read = Код проверяет
help-read = Нажатие истинно один кадр. Удержание здесь — 0,1 с.
read-pressed = Только что нажата?
read-held = Зажата?
lane-in-update = В Update
lane-in-fixed = В FixedUpdate
lane-latched = С защёлкой
preset-editor-and-build = Редактор и сборка
preset-slow-editor = Медленный редактор
preset-fast-build = Быстрая сборка
preset-held-key = Зажатая клавиша
heading-presses = учтено один раз
heading-holds = замечено
heading-faults = сбои
press-once = раз
press-held = зажата
press-lost = потеря
press-doubled = дважды
press-repeated = ×{ $count }
press-mark =
    { $fate }
    ×{ $count }
close-up =
    последнее при { $fps }: { $fate }
    { $fps }: { $fate }
close-up-waiting =
    { $fps }: нажатий нет
    { $fps }
input-no-fault = нет
input-count-lost = нет { $count }
input-count-doubled = { $count } дважды
input-count-wrong = сбоев { $count }
input-no-press = Нажатий нет. Нажмите пробел или «Прыжок».
input-no-counter = Нет вывода: в правиле нет счётчика «seen».
input-unsettled = Нет вывода: после нажатия уже нет шага.
input-all-once = Каждое нажатие ({ $count }) учтено ровно один раз.
input-held = Удержание замечено каждый раз: { $count } из { $count }.
input-lost = потеряно { $count } при { $fps }
input-doubled = удвоено { $count } при { $fps }
input-lost-and-doubled = потеряно { $lost } и удвоено { $doubled } при { $fps }
input-faults = Сбои: { $first }.
input-faults-on-both = Сбои: { $first } и { $second }.

## Tunnelling

scene-tunnel = Пролёт
question-tunnel = Один кадр долгий. Удержит ли пол?
question-tunnel-steady = Все кадры равны. Какой бросок выдержит пол?
group-loops = Циклы
param-throw = Бросок
help-throw = Начальная скорость мяча вниз.
param-thickness = Пол
help-thickness = Толщина пола.
param-collision = Тест столкновения
help-collision = Проверять, где мяч сейчас или что он пересёк с прошлого обновления.
collision-overlap = Внутри пола?
collision-swept = По пути: пересёк?
lane-variable = Перем. шаг
lane-clamped = Предел дельты
lane-substeps = Подшаги
preset-long-frame = Долгий кадр
preset-steady-frames = Ровные кадры
preset-fast-ball = Быстрый мяч
preset-swept = Тест по пути
remark-variable = dt — весь кадр
remark-clamped = dt не больше { $maxdt }
remark-substeps = части до { $step }
remark-fixed = dt всегда { $step }
heading-floor = мяч
heading-move = сдвиг у пола
floor-holds = отскок
floor-missed = пролетает
graph-long-frame =
    долгий кадр
    долгий
tunnel-falls = Пролетает: сдвиг на { $moved } минует { $floor } пола.
tunnel-one-move = один сдвиг: { $length }
tunnel-thick = толщина { $thickness }
tunnel-falls-on-one = Пролетает лишь при { $fps }, сдвигом на { $moved }.
tunnel-sinks = Тонет: мяч входит в пол и не останавливается.
tunnel-holds = Держит: сдвиг на { $moved } не минует { $floor } пола.
tunnel-slowed = Держит ценой замедления: потеря { $lost }.
tunnel-lucky = Держит случайно: сдвиг на { $moved } кончился внутри.
tunnel-swept = Держит: тест по пути ловит даже { $moved }.
tunnel-stays-above = Мяч ни разу не уходит под пол.
tunnel-not-there = Мяч не долетает до пола.
verdict-no-long-frame = Нет вывода: долгий кадр не помещается в прогон.

## Drawing between steps

scene-smooth = Сглаживание
question-smooth = Кадры попадают между шагами. Какой мяч движется плавно?
param-camera = Камера
help-camera = Плавная камера превращает любую неровность в дрожь.
camera-still = Стоит
camera-following = Следует
compare-usual = Обычные четыре
compare-apparatus = Две из Apparatus
compare-all = Все шесть
lane-last-step = Последний шаг
lane-interpolated = Интерполяция
lane-extrapolated = Экстраполяция
lane-frame-ratio = Steady Frame Ratio
lane-future-factor = Steady Future Factor
lane-split = Сдвиг в Update
preset-slow-steps = Редкие шаги
preset-real-rates = Шаги 50 Гц
preset-camera = Дрожь камеры
preset-apparatus = Apparatus
remark-ahead = на шаг впереди
axis-drawn =
    видимый сдвиг за кадр (м)
    м за кадр
stage-accumulator = накопитель
stage-blend = доля { $blend }
stage-judders = дёргается
smooth-past-wall =
    { $gap } сквозь стену
    { $gap } за стеной
calls-unity =
    FixedUpdate ×{ $steps } → Update → LateUpdate
    шаг ×{ $steps } → Update → Late
calls-apparatus =
    steady tick ×{ $steps } → tick → presentation tick
    steady ×{ $steps } → tick → presentation
    steady ×{ $steps } → tick → present
stage-time-lost = потеряно { $time }
stage-time-frozen = стоит уже { $time }
stage-time-behind = отстаёт на { $time }
stage-time-late = позже на { $time }
stage-time-early = раньше на { $time }
stage-on-time = вовремя
stage-real-time = реальное время
heading-frozen = стоп-кадры
heading-delay = задержка
probe-drawn = { $distance } за { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[other] шагов
    }
smooth-judders = Дёргается: { $frozen } из { $frames } кадров стоят при { $fps }.
smooth-shakes = Неровно: дрожит на { $shake } при { $fps }.
smooth-slow-frame = Не плавно: кадр длится { $length } при { $fps }.
smooth-falls-behind = Отстаёт от часов: потеря { $lost } при { $fps }.
smooth-late = Плавно, но с задержкой { $delay }.
smooth-early = Плавно, но с опережением { $delay }.
smooth-overshoots = Плавно, но входит в стену на { $overshoot }.
smooth-but-differs = Плавно, но зависит от кадров: разница { $gap }.
smooth-ahead = Плавно и вовремя: считает до { $step } вперёд.
smooth-on-time = В этом прогоне плавно и вовремя.
smooth-too-few = Слишком мало кадров или шагов между поворотами.
param-teleport = Телепорт
help-teleport = Мяч переносится от стены к стене. Смешивание тогда нужно сбросить.
teleport-off = Нет
teleport-smeared = Без сброса
teleport-reset = Со сбросом
preset-teleport = Телепорт
stage-smears = размазывает
smooth-smears = Размазывает телепорт. Кадров по пути при { $fps }: { $frames }.

## The spiral of death

scene-spiral = Спираль смерти
question-spiral = Нагрузка растёт. Какой цикл захлебнётся?
group-load = Нагрузка
param-busycost = Тяжёлый шаг
help-busycost = Реальное время расчёта шага под нагрузкой.
param-stepcost = Лёгкий шаг
help-stepcost = Реальное время расчёта шага в остальное время.
param-framecost = Цена кадра
help-framecost = Реальное время отрисовки кадра без шагов.
param-busyat = Нагрузка с
help-busyat = Когда начинается нагрузка.
param-busyfor = Её длина
help-busyfor = Сколько длится нагрузка.
param-maxsteps = Макс. шагов
help-maxsteps = Сколько шагов может сделать кадр в двух дорожках с лимитом.
param-cap = Лимит FPS
help-cap = С лимитом рано готовый кадр спит до начала следующего.
cap-on = Спать до кадра
cap-off = Нет
lane-catch-up = Всегда догонять
lane-drop-debt = Лимит, без долга
lane-keep-debt = Лимит, с долгом
machine-capped = до { $fps }
machine-uncapped = без лимита
preset-light-load = Малая нагрузка
preset-sagging = Просадка
preset-spiral = Спираль
preset-no-way-out = Без выхода
remark-all-steps = идут все нужные шаги
remark-most-steps = не больше { $most } за кадр,
remark-dropped = остальные отброшены
remark-kept = остальные ждут
axis-frame-time =
    время кадра (мс): внизу работа, вверху сон
    мс: работа и сон
    мс
graph-busy = нагрузка
stage-falls-to = падает до { $fps }
stage-lowest = мин. { $fps }
heading-lowest-rate = мин. частота
heading-behind = отставание
probe-work = { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[other] шагов
    }, счёт { $work }, сон { $sleep }
spiral-of-death = Спираль: шаг { $step } стоит { $cost }, кадры растут до { $longest }.
spiral-of-death-scaled = Спираль: шаг раз в { $step } стоит { $cost }, кадры растут до { $longest }.
spiral-freezes = Зависает: последние { $left } нет нового кадра.
spiral-drops = Держит от { $lowest }, но замедляется: потеря { $lost }.
spiral-repays = Держит от { $lowest }, затем проматывает { $debt } долга.
spiral-owes = Держит от { $lowest }, но в конце остаётся { $debt } долга.
spiral-sleeps = Держит { $fps } и спит { $share } времени.
spiral-sags = Падает до { $lowest }, но не отстаёт от часов.

## The ship

scene-ship = Корабль
question-ship = Одни клавиши ведут все корабли. Попробуйте стрелки.
group-ship = Корабль
param-mode = Движение
help-mode = Две клавиши сразу дают диагональ длиной √2, если её не нормировать.
mode-fly = Полёт
mode-walk = Ходьба
mode-walk-normalized = Ходьба с нормой
param-thrust = Тяга
help-thrust = Ускорение корабля вдоль носа.
param-turn = Поворот
help-turn = Как быстро корабль поворачивает.
param-left = Клавиша влево
help-left = Моменты, когда левую клавишу нажимают, отпускают, нажимают и так далее.
param-right = Клавиша вправо
help-right = То же для правой клавиши.
param-up = Клавиша вперёд
help-up = То же для клавиши вперёд.
param-down = Клавиша назад
help-down = То же для клавиши назад.
preset-flight = Полёт
preset-two-machines = Две машины
preset-walk = Быстрые диагонали
preset-walk-normalized = С нормировкой
axis-speed =
    скорость (м/с)
    м/с
graph-walking-speed = заданная
gauge-radar =
    радар { $value }, 30°/с
    радар { $value }
gauge-health =
    здоровье { $value }, +8%/с
    жизнь { $value }
gauge-timer =
    таймер { $value }, отсчёт
    таймер { $value }
stage-wraps = Края замкнуты
stage-off = { $gap } в стороне
heading-travelled = путь
heading-apart = от фикс. шага
ship-pace = При { $fps } темп { $pace }. Отклонение { $gap }.
ship-drifts = Кончает в { $gap } от корабля с фикс. шагом.
ship-fixed = Равные шаги ({ $steps }), что бы ни делали кадры ({ $frames }).
ship-sliced = Этот движок делит кадры на шаги, и они не постоянны.
ship-parked = В этом прогоне его не двигает ни одна клавиша.
ship-fixed-on-both = Разница { $gap }: машины читают клавиши в разные моменты.
ship-ends-apart = В конце между машинами { $gap }.
walk-too-fast = По диагонали { $fastest } вместо { $speed }.
walk-even = Ни в одну сторону не быстрее { $fastest }.
walk-straight = Идёт со скоростью { $fastest }, но не по диагонали.

## Falling

scene-fall = Падение
question-fall = Отличает ли сопротивление в игре сталь от бумаги?
question-fall-formulas = Четыре формулы сопротивления. Какая верна?
compare-bodies = Три тела
compare-formulas = Формулы
lane-game = Как в игре
lane-ping-pong = Шарик
lane-steel = Стальной шар
lane-sheet = Лист
lane-linear = Линейная
lane-implicit = Неявная
lane-exp = Экспонента
lane-unclamped = Без предела
preset-three-bodies = Три тела
preset-formulas = Формулы
preset-reversed = Слишком сильно
remark-no-mass = ни массы, ни площади
remark-body = { $grams } г, { $area } см², cd { $cd }
axis-falling =
    скорость вниз (м/с)
    вниз (м/с)
    м/с
graph-terminal =
    предел { $speed }
    { $speed }
fall-alike = Правило не знает массы: все падают на { $fallen }.
fall-all-alike =
    падают одинаково
    вровень
fall-in-real-air =
    в воздухе: { $speed }
    { $speed }
fall-share = Доходит до { $share } от предела { $terminal }.
fall-unstable = Неустойчиво: шаг { $step } больше предела { $limit }.
fall-reverses = Падает вверх: drag × step = { $share } обращает v.
fall-upward =
    падает вверх
    вверх
fall-turns = Слишком много: drag × step = { $share } обращает v.
fall-no-drag = Без сопротивления разгоняется до { $speed }.

## Rounding

scene-precision = Округление
question-precision = Какая платформа идёт по графику (пунктирная рамка)?
question-precision-snapshots = Какая платформа после каждого круга стоит в своей рамке?
stage-timetable = график, через { $time }
lane-summed = Сумма сдвигов
lane-float-clock = Сумма времени
lane-exact-clock = Точные часы
preset-first-seconds = Первые секунды
preset-one-hour = Один час
preset-working-day = Восемь часов
preset-two-days = Двое суток
remark-float-position = x и v — 32-битные float
remark-float-clock = t — 32-битный float
remark-exact-clock = время в целых тиках
axis-drift =
    опережение графика (с)
    вперёд (с)
heading-drift = опережение
probe-drift = { $drift }, кадров: { $frames }
precision-none = Ухода нет (кадров: { $frames }): ничего не суммируется.
precision-no-drift = Ухода нет (кадров: { $frames }): суммы вышли точными.
precision-early = Из-за округления спешит на { $drift } при { $fps }.
precision-late = Из-за округления отстаёт на { $drift } при { $fps }.
precision-stopped = При { $fps } часы встают на { $reading }: dt слишком мало.
precision-leaves-rail = Сходит с рельса при { $fps }: сдвиг длиннее рельса.

## Following

scene-follow = Слежение
question-follow = Камера следит за героем. Потяните героя: какая успеет?
param-fraction = Доля за кадр
help-fraction = Доля расстояния, которую первая дорожка проходит за кадр.
param-halflife = Полупериод
help-halflife = Время, за которое другие дорожки должны вдвое сократить расстояние.
param-target = Цель
help-target = Когда цель перемещается и куда.
lane-constant = Постоянная доля
lane-times-dt = k · dt
lane-decay = 1 − exp(−k·dt)
preset-slow-frames = Медленные кадры
preset-laptop-and-desktop = 30 и 144 FPS
preset-hopping-target = Прыгающая цель
preset-camera-hitch = Один долгий кадр
remark-half-life = при { $fps }: вдвое за { $time }
remark-rate = k = { $rate }
remark-share = при { $fps }: { $share } за кадр
follow-overshoots = При { $fps } проскакивает на { $gap }: k × dt равно { $share }, больше всего расстояния.
follow-half-life = Привязано к кадрам: при { $fps } расстояние падает вдвое за { $time }, а не за { $wanted }.

## Timers

scene-timers = Таймеры
question-timers = Оружие должно делать { $rate } выстрелов в минуту. Какое справится?
param-rate = Темп стрельбы
help-rate = Сколько выстрелов оружие должно делать за минуту.
compare-waits = Ожидания
compare-clumps = Несколько за кадр
lane-count-frames = Счёт кадров
lane-reset = Сброс в 0
lane-subtract = Вычитание
lane-all-due = Навёрстывание
lane-wait = Корутина
lane-spread = Свой момент
preset-machine-gun = 600 в минуту
preset-coroutine = Ожидание в корутине
preset-slow-gun = Очень медленная машина
preset-particles = Частицы
remark-while = как while (timer >= period)
remark-wait = как WaitForSeconds(period)
remark-age = каждый сдвинут на свой возраст
axis-shots = выстрелы
heading-shots-off = от графика
probe-shots = выстрелов в кадре: { $count }
stage-rate = { $rate }
stage-rate-at = { $fps }: { $rate }
timers-wrong-rate = При { $fps } выстрелов в минуту { $rate }, а не { $wanted }.
timers-uneven = Заканчивает вовремя, но при { $fps } счёт отклоняется до { $off }.
timers-clumps = Держит темп, но при { $fps } выстрелы идут кучками до { $burst }.
timers-spreads = Держит темп, и каждый выстрел вылетает в свой момент.
timers-on-time = Держит темп: каждый выстрел приходится на свой кадр.

## Pause

scene-pause = Пауза
question-pause = Масштаб времени падает до 0. Появится ли меню и уцелеет ли спидометр?
question-pause-slowed = Игра замедляется. Должно ли замедлиться и меню?
group-pause = Пауза
param-pausescale = Масштаб на паузе
help-pausescale = Умножает дельту на паузе: 0 останавливает игру, больше — замедляет.
param-pauseat = Начало паузы
help-pauseat = Кадры, начатые с этого момента, попадают в паузу.
param-pausefor = Длина паузы
help-pausefor = Сколько пауза длится в реальном времени.
param-fade = Появление
help-fade = За какое время должно появиться меню.
lane-scaled = Меню по dt
lane-unscaled = Без масштаба
lane-divided = Деление на dt
lane-guarded = Проверка dt
preset-pause-menu = Меню паузы
preset-hit-stop = Стоп-кадр удара
axis-menu = видимость меню
axis-gauge = спидометр (м/с)
heading-game-time = игровое время
probe-deltas = dt { $delta }, unscaledDt { $length }
stage-paused = пауза
stage-slowed = время { $scale }
stage-menu = меню { $share }
stage-speed = темп { $speed }
pause-never-comes = Нет вывода: ни один кадр не начинается на паузе.
pause-nan = С { $time } { $name } — не число, как после 0/0.
pause-never-shows = Меню не появляется: на паузе оно замирает вместе с игрой.
pause-wrong-pace = Меню появляется со скоростью { $pace } от нужной.
pause-strays = Появление начинается по реальному времени, но сбивается.
pause-real-time = Меню появляется по реальному времени, как и нужно.
pause-guarded = Хотя на паузе dt равно 0, { $name } остаётся числом.
pause-never-zero = Здесь dt не бывает 0, и { $name } остаётся числом.

## Replay

scene-replay = Повтор
question-replay = Две машины повторяют одни нажатия. Поедут ли они одинаково?
lane-by-clock = По часам
lane-by-step = По шагам
lane-dropping = Теряет шаги
preset-same-keys = Те же нажатия
preset-uneven-frames = Неровные кадры
preset-ten-seconds = Десять секунд
remark-by-clock = клавиши, как их видит кадр
remark-by-step = клавиши, записанные для шага
remark-drops = по шагам, до { $most } за кадр
heading-off-recording = от записи
stage-parts =
    расходится с шага { $step }
    шаг { $step }
stage-in-step = шаг в шаг
stage-steps-behind =
    отстаёт на { $count }
    −{ $count }
replay-parts = При { $fps } расходится с записью на шаге { $step }, в конце — на { $gap }.
replay-behind = Каждый шаг совпадает, но при { $fps } выполнено лишь { $steps } из { $due }.
replay-repeats = Каждый шаг совпадает с записью.

## Sandbox

scene-sandbox = Песочница
question-sandbox = Напишите своё правило. Одинаково ли оно на обеих машинах?
param-watch = Следить
help-watch = Рисуемая переменная. Если такой нет, берётся первая изменяемая.
axis-change =
    изменение { $name } за секунду
    изменение за секунду
heading-variable = { $name }
heading-change = площадь = прирост

## The editor

edit = Изменить код
edit-lane = Изменить код дорожки { $lane }
focus-on = Увеличить: { $lane }
focus-all = Все
versus = Сравнить
versus-none = Ни с чем
position-graph = График пути
loop = Игровой цикл
loop-copy = Скопировать цикл для
loop-on = Следующая строка
loop-back = Предыдущая строка
loop-invitation = Каждый кадр наполняет бак, каждый шаг его опустошает. Пройдите по строкам.
loop-too-long = Этот кадр слишком далеко, чтобы пройти его по строкам.
loop-measure = Кадр { $frame } длился { $time }.
loop-clamp = Предел урезает его до { $most }. Остальные { $lost } теряются.
loop-no-clamp = Это в пределах { $most }, ничего не урезается.
loop-scale = Масштаб времени превращает это в { $time } игрового времени.
loop-fill = { $time } кадра прибавляются к остатку { $before }: всего { $level }.
loop-due = { $level } хватает на шаг в { $step }.
loop-not-due = { $level } меньше шага в { $step }, и цикл заканчивается.
loop-limit = Кадр исчерпал лимит шагов, { $steps }, и цикл заканчивается.
loop-step = Шаг { $number } этого кадра двигает игру. Он всегда одной длины: { $step }.
loop-drain = Шаг истратил своё время, остаётся { $level }.
loop-drop = Целые шаги, которые не выполнились, отбрасываются: { $lost }.
loop-alpha = Остаток { $level } становится alpha: { $alpha } пути до следующего шага.
loop-update = Update выполняется один раз, сколько бы ни было шагов.
loop-draw = Кадр { $frame } нарисован. Шагов в нём: { $steps }. Остаток на следующий: { $level }.
caption-edited = изменено
editor-label = Код: { $lane }
editor-close = Закрыть редактор
undo = Отменить
redo = Повторить
editor-restore = Вернуть
editor-watching = Следить: { $name }
editor-fine = Выполняется по мере ввода, а ссылка хранит правки.
editor-mistake = Ещё не выполнено: { $mistake }
editor-hint = Подсказка: { $hint }
editor-more-fields = Ещё поля
editor-show-as = Показать как
editor-as-rule = Правило
editor-printed = Можно вставить в проект. Чтобы изменить, выберите «Правило».

## Mistakes in rules

rule-in-lane = rule.{ $lane }: { $remark }
rule-at = строка { $line }, столбец { $column }: { $remark }
rule-too-long = правило может занимать не больше { $most } КБ.
rule-too-deep = вложенность глубже { $most }.
rule-unexpected = ожидается { $wanted }, а стоит «{ $found }».
rule-ends-early = ожидается { $wanted }, а правило здесь кончается.
rule-wanted-top = переменная, «void Update()» или «void FixedUpdate()»
rule-wanted-symbol = «{ $symbol }»
rule-wanted-name = имя
rule-wanted-value = значение
rule-wanted-operator = оператор
rule-wanted-vector = Vector2 или Vector3
rule-wanted-assignment = присваивание, например «=» или «+=»
rule-open-comment = этот комментарий не закрыт знаком «*/».
rule-no-loops = в правилах нет циклов. Игровой цикл сам вызывает Update снова и снова.
rule-unknown-callback = цикл вызывает Start, FixedUpdate, Update и LateUpdate, но не «{ $name }». Вызовите её оттуда.
rule-unknown-type = нет типа «{ $name }». Есть: double, float, int, bool, Vector2, Vector3.
rule-no-such-statement = в правилах нет «{ $word }». Используйте if и else, а для ожидания таймер: «t += dt».
rule-no-text = в правиле есть только числа, векторы и bool. Текст может лишь назвать клавишу.
rule-var-without-value = «var» нужно начальное значение, чтобы узнать тип.
rule-no-engine = здесь нет «{ $name }».
rule-advised = { $unknown } { $advice }
advice-transform = Доступны transform.position, Translate, Rotate, а также Move и isGrounded у CharacterController.
advice-rigidbody = Физического движка здесь нет. Храните свою скорость и прибавляйте её, умножив на dt, к transform.position.
advice-ground = Земля плоская, проверяйте «transform.position.y <= 0».
advice-other-object = Объект здесь один. Храните положение другого в своём Vector3.
advice-input = Используйте Input.GetKey, GetKeyDown, GetButtonDown, GetAxis или просто «pressed» и «held».
advice-random = Используйте random(): она даёт число от 0 до 1.
advice-time = Можно читать Time.deltaTime, Time.fixedDeltaTime и Time.time. Темп времени — ползунок в «Ещё».
advice-maths = Распишите это через x, y, z и функции вроде sqrt, sin и lerp.
rule-wanted-key = назовите клавишу прямо здесь: KeyCode.Space или "Jump".
rule-no-such-key = «{ $name }» здесь не нажимается. Есть пробел, стрелки и W, A, S, D.
rule-calls-itself = «{ $name }» вызывает себя и может не закончиться. Повторяет за вас игровой цикл.
rule-gives-nothing = «{ $name }» не возвращает значения.
rule-returns-nothing = эта функция void и не может вернуть значение.
rule-value-unused = это значение нигде не используется. Присвойте его переменной.
rule-helper-too-rich = функция со значением здесь может лишь объявлять, проверять и возвращать. Сделайте её void, а результат храните в переменной.
rule-random-twice = это случайное число нужно дважды. Сначала сохраните его в переменной в Update.
rule-too-large = с раскрытыми вызовами функций это правило слишком велико.
rule-too-costly = операций в одном обновлении этого правила — до { $each }. Всего выходит { $all } млрд, а предел — { $most } млрд. Вызывайте меньше функций, уменьшите duration либо увеличьте step.
rule-declared-twice = «{ $name }» объявлено дважды.
rule-bad-number = «{ $number }» — не число.
rule-int-too-large = { $number } не помещается в int. Добавьте «.0», чтобы получить double.
rule-unknown-variable = нет переменной «{ $name }».
rule-unknown-function = нет функции «{ $name }».
rule-these-exist = { $unknown } Есть: { $known }.
rule-did-you-mean = { $unknown } Может быть, «{ $name }»?
rule-unknown-member = у { $owner } нет «{ $name }».
rule-argument-count = { $name } принимает { $count } { $count ->
        [one] значение
        [few] значения
       *[other] значений
    }.
rule-read-only = «{ $name }» задано, его нельзя изменить.
rule-not-assignable = присваивать можно только переменной.
rule-wrong-type = ожидается { $wanted }, а это { $found }.
rule-bad-operands = «{ $sign }» не работает с { $left } и { $right }.
rule-integer-division = { $above } / { $below } — деление целых, оно даёт { $result }. Пишите { $above }.0 / { $below }.
rule-does-nothing = нет ни Update, ни FixedUpdate, поэтому ничего не меняется.
rule-nan = «{ $name }» — NaN с кадра { $frame } при { $fps }. Ищите 0 / 0 или корень из отрицательного числа.
rule-infinite = «{ $name }» бесконечно с кадра { $frame } при { $fps }: деление на ноль или слишком большой рост.
rule-overflow = int переполнился в кадре { $frame } при { $fps }. Он вмещает до 2147483647.
rule-stopped = в кадре { $frame } при { $fps } целое разделили на ноль, и прогон остановился.
rule-needs-press = правило ждёт пробела, а нажатий нет. Нажмите его во время показа или добавьте press=0.

## Hints on rules that run

hint-units = «{ $name }» в { $unit }, а «{ $other }» в { $found }: { $cure }.
cure-multiply = умножьте на dt
cure-one-dt-less = здесь лишнее dt
cure-units = проверьте формулу или единицы в комментариях
hint-constant = «{ $name }» меняется одинаково в каждом кадре, даже коротком. Возьмите темп в секунду и умножьте на dt.
hint-factor = «{ $name }» умножается на одно и то же в каждом кадре. Для множителя под 60 FPS берите pow(factor, 60 * dt).
hint-share = «{ $name }» сдвигается на одну и ту же долю в каждом кадре. Берите долю 1 - exp(-rate * dt).
hint-dt-twice = в приросте «{ $name }» dt стоит дважды, и короткие кадры его замедляют. Умножайте на dt один раз.
hint-chance = у каждого кадра тот же шанс, и больше кадров — больше попаданий. Сравнивайте с 1 - exp(-rate * dt).
hint-integer-division = это деление целых, { $above } / { $below }, оно даёт { $result }. Сделайте одно из них float.
scene-gallery = Исправь баг
param-bug = Баг
help-bug = Какой баг из галереи открыть. У него своё правило, цель и настройки.
heading-from-goal = от цели
axis-change-in =
    изменение { $name } ({ $unit })
    { $unit }
show-cure = Показать решение
judging = Проверка цели при всех частотах…
status-met = Цель достигнута. { $why }
status-missed = Пока нет. { $evidence }
sweep-goal-met = Начиная с { $lowest } отклонение от цели не больше { $tolerance }.
sweep-goal-mean-met = Среднее и разброс { $seeds } прогонов отвечают цели начиная с { $lowest }.
sweep-goal-missed = При { $pace } отклонение { $miss }, а допустимо { $tolerance }.
sweep-goal-mean-missed = При { $pace } среднее по { $seeds } прогонам отклоняется на { $miss }, а допустимо { $tolerance }.
sweep-goal-spread-missed = При { $pace } разброс { $spread }, а нужно около { $wanted }.
sweep-goal-clock = Числа сходятся, но { $name } задают только часы: после толчка значение вернётся.
bug-gravity-only = Сдвиг без dt
goal-gravity-only = Пусть падает на 40 м за 2 с на любой машине.
cured-gravity-only = Обе строки — темпы, обеим нужно dt. Среднее старой и новой скорости даёт точный результат.
bug-dt-twice = dt дважды
goal-dt-twice = Пусть проходит 100 px в секунду на любой машине.
cured-dt-twice = Скорость умножают на dt один раз. Огромная константа лишь прятала второе.
bug-mouse = Мышь на dt
goal-mouse = Поворот на 0,1° за отсчёт мыши на любой машине.
cured-mouse = Мышь даёт порцию, которая и так растёт с кадром. dt нужно только темпу, как у стика.
trial-mouse = Числа сходятся, но при другом движении мыши код не следует за MouseCounts().
bug-friction = Трение за кадр
goal-friction = Пусть скользит около 1,6 м, как при 60 FPS.
cured-friction = Множитель получает dt в показателе. Для точности путь должен идти по той же кривой, что и скорость.
bug-lerp = Lerp с константой
goal-lerp = Пусть подходит как при 60 FPS на любой машине.
cured-lerp = Остаток расстояния умножается каждый кадр, поэтому dt идёт в показатель.
bug-spring = Жёсткая пружина
goal-spring = Пусть пружина успокоится даже при 5 FPS.
cured-spring = Жёсткая пружина в долгом кадре перелетает. Короткие фикс. шаги держат её при любой частоте.
bug-chance = Шанс за кадр
goal-chance = Около 6 случайных искр за 10 с на любой машине.
cured-chance = Шансу нужна длина кадра: при темпе в секунду он равен 1 − e^(−rate·dt).
bug-shove = Случайный толчок
goal-shove = Пусть блуждает около 7,7 px за 1 с на любой машине.
cured-shove = Случайные шаги частично гасятся, и разброс растёт как корень из их числа. Шуму нужен √dt.
bug-whole-pixel = Целые пиксели
goal-whole-pixel = Пусть проходит 100 px в секунду на любой машине.
cured-whole-pixel = int отбрасывает дробь в каждом кадре. Храните точное положение и округляйте лишь для отрисовки.
bug-rounded-speed = Округлённая скорость
goal-rounded-speed = Пусть прыжок будет 45,6 единицы на любой машине.
cured-rounded-speed = Округление скорости меняет гравитацию, при каждой частоте по-своему. В Quake III ради этого ставили 125 FPS.
bug-cooldown = Перезарядка
goal-cooldown = Пусть стреляет 600 раз в минуту на любой машине.
cured-cooldown = Сброс таймера в 0 теряет время. Храните остаток и делайте все положенные выстрелы.
bug-other-tab = Возврат на вкладку
goal-other-tab = После паузы в 3 с продолжайте без скачка.
gallery-goal = цель: { $name } = { $value }
gallery-mean = цель: в среднем { $name } = { $value }
cured-other-tab = Предел dt не даёт долгому кадру сдвинуть всё разом. Цена — потерянное время.
trial-other-tab = С этой паузой код справляется, а с более поздней в 2 с — нет.
param-engine = Движок
help-engine = Чей игровой цикл моделируется. С ним приходят его настройки и названия.
engine-plain = Простой цикл
engine-unity = Unity
engine-unreal = Unreal
engine-unreal-substep = Unreal, подшаги
engine-apparatus = Apparatus
engine-godot = Godot
engine-bevy = Bevy
engine-libgdx = libGDX
param-stepcap = Лимит шагов
help-stepcap = Наибольшее число шагов за кадр. Время остальных теряется.
param-frames = Времена кадров
help-frames = Реальные времена кадров в миллисекундах. Они заменяют частоту кадров.

## The scene

scene-engines = Движки
question-engines = Что делает каждый движок после долгого кадра?
question-engines-steady = Как каждый движок делит одни и те же кадры на шаги?
engines-long-frame = долгий кадр
group-chosen = Ваш цикл
lane-unity = { engine-unity }
lane-godot = { engine-godot }
lane-unreal = { engine-unreal }
lane-bevy = { engine-bevy }
lane-unreal-substep = { engine-unreal-substep }
lane-chosen = { group-chosen }
preset-stall = Пауза 1 с
preset-slow-motion = Замедление
preset-slow-machine = Медленная машина
preset-fast-machine = Быстрая машина
axis-game-time =
    время модели (с)
    время (с)
axis-steps =
    шагов за кадр
    шаги
heading-most-steps = макс. шагов
heading-lost = потеря
probe-steps = дельта { $delta }, шагов: { $steps }
engines-loses = Теряет { $lost } насовсем. Дельта не выше { $delta }.
engines-physics-loses = Физика теряет { $lost }, а дельта доходит до { $delta }.
engines-idles = Без потерь. Кадров без шага: { $idle } из { $count }.
engines-keeps-up = Без потерь. Шагов за кадр: до { $most }.

## Captures

capture = Реальные кадры
machine-captured = запись
capture-intro = Запустите сцену на кадрах своей игры или этого устройства. Перетащите файл, выберите его или вставьте список. Ничего не покидает этот компьютер.
capture-formats = Читаются PresentMon, OCAT, FrameView, CapFrameX, MangoHud, FRAPS, CSV-профайлер Unreal и простые списки дельт.
capture-pick = Выбрать файл
capture-paste = Вставить
capture-record = Замерить устройство
capture-run = Запустить отрезок
capture-drop = Ровные кадры
capture-pasted = Вставлено
capture-this-device = Это устройство
capture-paste-blocked = Буфер обмена недоступен. Нажмите Ctrl+V или выберите файл.
capture-reading = Чтение…
capture-recording = Идёт замер кадров экрана. Не закрывайте окно.
capture-own-log = список
capture-source = { $tool }, столбец «{ $column }», единица: { $unit }
capture-process = Процесс
capture-unit = Единица
capture-stream = { $process } ({ $id }), кадров: { $count }
capture-figures = Кадров: { $count }. В среднем { $mean } ({ $rate }), 1% худших { $low }, худший { $worst }.
capture-in-use = { $count }, в среднем { $rate }
capture-skipped = Пропущено строк, { $why }: { $count }.
skipped-no-number = без времени кадра
skipped-not-positive = со временем 0 или меньше
skipped-too-long = дольше 600 с
skipped-cut-off = оборванных в конце
skipped-streams = от лишних процессов
skipped-totals = как итоги или средние
capture-sampled = Эти строки — выборки через { $gap }. Кадров между ними в файле нет.
capture-left-out = Например, строка { $line }: «{ $text }».
capture-maybe-sampled = Каждая строка считается кадром. Если это выборки или средние, настоящие кадры были менее ровными.
axis-capture = время кадра (мс)
capture-drag = тяните для выбора
capture-from = Начало отрезка
capture-stretch = Кадров с { $from }: { $count }. Они войдут в ссылку.
capture-stretch-long = Кадров с { $from }: { $count }. Для ссылки это слишком много.
capture-ask-stream = Какой процесс — игра?
capture-ask-column = В каком столбце времена кадров?
capture-column = { $title }, например { $sample }
capture-ask-unit = В строке { $line } в столбце «{ $title }» стоит { $sample }. В каких это единицах?
capture-which-unit = В каких единицах эти числа?
capture-ask-values = Числа идут в одну сторону, как часы. Что это?
values-timestamps = Моменты окончания кадров
values-deltas = Длительности кадров
scale-s = секунды
scale-ms = миллисекунды
scale-us = микросекунды
scale-ns = наносекунды
scale-fps = кадры в секунду
capture-no-times = Времена кадров не найдены. Нужна запись в CSV или список, по одному времени в строке.
capture-shifted = В строке { $line } ячеек: { $cells }, а заголовков: { $titles }. При десятичных запятых ячейки нужно разделять точкой с запятой.
capture-source-code = Это исходный код, а не время кадров. Для его запуска есть --rule.
capture-other-json = Этот JSON — не запись CapFrameX и не простой список чисел.
capture-too-large = Запись может занимать до { $most } МБ.
capture-too-many = В записи может быть до { $most } млн кадров.
frames-left-out = Эта ссылка создана с большим числом кадров, чем в неё входит. Откройте запись снова.
frames-end-early = Настоящие кадры длятся лишь { $end }, поэтому прогон кончается там, а не на { $wanted }.
lessons = Уроки
course-invitation = Предскажи, запусти, объясни.
course-finished = Пройдено уроков: { $finished } из { $count }
course-start = Начать
course-go-on = Дальше
course-answered = Ответов: { $answered } из { $count }
course-lesson-finished = Пройден
title-loop = Игровой цикл
title-delta-time = Скорость на dt
title-area = Путь — это площадь
title-acceleration = Почему мало dt
title-fixed-step = Фиксированный шаг
title-callbacks = Update, FixedUpdate, LateUpdate
title-jump = Прыжок
title-drag = Сопротивление и трение
title-long-frames = Долгие кадры
title-spiral = Спираль смерти
title-smoothing = Отрисовка между шагами
title-input = Нажатия клавиш
title-formulas = Формулы и округление
title-engines = Настоящие движки
title-following = Следящая камера
title-timers = Таймеры и перезарядка
title-pause = Пауза и замедление
title-replay = Повторы
title-real-script = Исправьте настоящий скрипт
lesson-open-file = Открыть файл урока…
lesson-open-again = Эта ссылка ведёт к файлу урока, открытому на другом устройстве. Откройте этот файл здесь.
lesson-unsaved = Ответы не сохраняются: хранилище заполнено или заблокировано. Перед уходом сохраните итоги.
lesson-step = Шаг { $number } из { $count }
lesson-leave = Выйти из урока
lesson-back = Назад
lesson-next = Дальше
lesson-run = Запустить
lesson-to-end = В конец
lesson-next-lesson = Следующий урок
lesson-explore = Свободный режим
lesson-prediction = Ваш прогноз
lesson-choose-first = Сначала выберите ответ.
lesson-type-first = Сначала введите прогноз. Можно наугад.
lesson-sketch-first = Сначала нарисуйте график. Можно наугад.
lesson-write-first = Сначала напишите ответ.
lesson-your-words = Ответ своими словами
lesson-send = Ответить
lesson-hint = Подсказка { $number } из { $count }
lesson-drag-marker = Перетащите
lesson-marker = Где окажется тело
lesson-unreported = Система курса не отвечает, и последние ответы могут не засчитаться. Сохраните их перед выходом.
lesson-script-unmended = Скрипт пока не работает одинаково при любой частоте кадров.
lesson-script-feel = Он должен делать то же, что при 60 FPS, где выходило около { $value }.
sketch-invitation = Нарисуйте здесь скорость
sketch-area = Ваша площадь: { $area }
sketch-clear = Очистить
sketch-moment = Момент
sketch-velocity = Скорость
sketch-with-area = эскиз с площадью { $area }
sketch-true-area = Площадь графика — { $area }.
sketch-fits = Форма и площадь эскиза совпадают с настоящим графиком.
sketch-shape-only = Форма близка, но площадь слишком отличается.
sketch-area-only = Площадь близка, но форма другая.
sketch-neither = И форма, и площадь отличаются от настоящего графика.
names-of-metres = метр
names-of-metres-per-second = метрвсекунду метравсекунду метроввсекунду
names-of-seconds = сек секунд
names-of-milliseconds = миллисекунд
names-of-percent = процент
lesson-not-a-number = «{ $value }» — не число. Напишите, например, { $example }.
lesson-you-said = Ваш ответ: { $answer }
lesson-right = Верно. { $answer }
lesson-close = Достаточно близко: { $said }. Ответ: { $answer }.
lesson-wrong = Правильно: { $answer }
lesson-solved = Решено.
lesson-not-yet = Пока не решено. { $why }
goal-unmet = Ещё не выполняется: { $formula }
goal-off = { $name } равно { $value }, а должно быть { $wanted }.
goal-under = меньше { $limit }
goal-at-most = не больше { $limit }
goal-over = больше { $limit }
goal-at-least = не меньше { $limit }
goal-exactly = ровно { $limit }
goal-other-than = не равно { $limit }
lesson-strays = Изменено больше, чем разрешает задание. Вернитесь на шаг и зайдите снова.
lesson-show-solution = Показать решение
lesson-show-again = Подставить решение

## The summary that a student hands in, and the teacher’s key

summary-title = Ваши ответы
summary-score = Отвечено: { $answered } из { $count }. Верно с первого раза: { $right }.
summary-name = Имя
summary-copy = Копировать ответы
summary-save = Сохранить ответы
summary-again = Начать заново
summary-again-question = Начать заново? Можно ответить ещё раз, но первые ответы сохранятся, и засчитываются именно они.
summary-again-yes = Пройти ещё раз
summary-again-no = Отмена
summary-one-file = В одном файле — ответы на все уроки.
summary-restarts = Начато заново, раз: { $count }
summary-seed = Зерно чисел: { $seed }
summary-hints = Открыто подсказок: { $count }
summary-noted = Без оценки.
summary-block = Строки ниже нужны для таблицы преподавателя. Не меняйте их.
summary-next = Дальше: { $title }
summary-right = Верно.
summary-wrong = Неверно.
summary-solved = Решено.
summary-shown = Решение было показано.
summary-open = Без ответа.
key-answer = Ответ: { $answer }
key-number = Ответ: { $answer }, плюс-минус { $tolerance }
key-solution = Одно из решений:{ $answer }
key-wrong = Если «{ $said }»: { $reply }
key-hint = Подсказка: { $hint }
key-in-unit = Единица ответа: { $unit }.
key-needs-app = Шаг { $number } пропущен: на него можно ответить только в приложении.
grades-open = Ответы группы
grades-invitation = Перетащите сюда сразу все сданные файлы. Они останутся на этом устройстве.
grades-practice = Это тренировочные оценки: при желании файл можно подделать.
grades-add = Добавить файлы…
grades-save = Сохранить CSV
grades-page = Страница { $number } из { $count }
grades-counts = Студентов: { $students }. Файлов: { $files }. Не прочитано: { $unread }.
grades-student = Студент
grades-right = Верно
grades-restarts = Перезапуски
grades-outcome = Верно: { $right } из { $answered }.
grades-written = Письменных ответов: { $answered }.
grades-commonest = Частые неверные ответы: { $answers }
grades-damaged = Файл повреждён или обрезан. Попросите сохранить его заново.
grades-not-answers = Это не файл ответов Timestep Lab.
grades-is-zip = Это zip или офисный документ. Распакуйте его или попросите файл в исходном виде.
grades-too-large = Файл ответов может быть не больше { $most } КБ.
grades-too-many = В таблицу входит до { $most } файлов.
grades-unreadable = Не удалось открыть: { $why }
grades-no-name = В нём нет имени, поэтому строка названа по файлу.
grades-double = Ответы те же, что в { $other }; они учтены один раз.
grades-newer = Он новее, чем { $other }, и заменяет его.
grades-older = Файл { $other } новее и учтён вместо него.
grades-conflict = В { $other } то же имя, но другие ответы на «{ $lesson }». Учтены ответы из { $kept }. Это два разных студента?

## Mistakes in a lesson’s file

lesson-mistake-at = { $name }, строка { $line }: { $mistake }
lesson-too-large = Урок может занимать до { $most } КБ.
lesson-encoding = Буквы нельзя надёжно распознать. Сохраните файл в кодировке UTF-8.
lesson-syntax = Это не TOML: { $why }. Текст пишется в "кавычках", а несколько строк — в """трёх""".
lesson-no-format = Файл должен начинаться с format = 1.
lesson-newer-format = Этот формат — для более новой версии Timestep Lab.
lesson-step-count = В уроке от 1 до { $most } шагов, каждый с заголовком [[step]].
lesson-unknown-field = «{ $name }» здесь ничего не значит. Допустимы: { $known }.
lesson-missing-field = Не хватает «{ $name }».
lesson-wanted-text = Для «{ $name }» нужен текст в кавычках.
lesson-wanted-number = Для «{ $name }» нужно число от 0, а не «{ $value }».
lesson-wanted-section = «{ $name }» должно быть разделом со своими полями.
lesson-too-wordy = В «{ $name }» может быть до { $most } знаков. Разбейте шаг.
lesson-no-answer = В этом шаге есть вопрос, поэтому нужны варианты, ответ или цель.
lesson-choice-count = У вопроса от 2 до { $most } вариантов.
lesson-too-many-controls = Шаг может показать до { $most } регуляторов.
lesson-in-rule = В этом правиле: { $mistake }
lesson-bad-formula = Формулу «{ $formula }» не прочитать: { $why }
lesson-unknown-name = В прогоне этого шага нет «{ $name }». Ближайшие имена: { $known }.
lesson-not-finite = «{ $formula }» не даёт конечного числа.
lesson-lone-brace = У фигурной скобки нет пары: «{ $place }». Чтобы показать её, напишите дважды.
lesson-right-count = Должно выполняться ровно одно «when». Здесь их { $count }.
lesson-wrong-is-right = Этот неверный ответ попадает в допуск верного.
lesson-goal-already-met = Цель достигнута ещё до действий ученика.
lesson-solution-fails = Решение не достигает цели. { $why }
lesson-solution-out-of-reach = Решение меняет то, чего нет в «controls» и «edit».
lesson-wanted-flag = «{ $name }» принимает true или false.
lesson-bad-link = Ссылка должна начинаться с https:// или http://, а «{ $address }» — нет.
lesson-bad-range = «{ $name }» принимает возрастающий диапазон вроде "2 to 8", а не «{ $value }».
lesson-too-many-hints = В шаге может быть до { $most } подсказок.
lesson-marker-needs-road = Маркеру нужна сцена, где тела движутся по дороге.
lesson-out-of-range = В этом диапазоне верный ответ недостижим.
lesson-cannot-sketch = Эта дорожка неподвижна или меняется слишком быстро для эскиза.
lesson-with-seed = При зерне { $seed }: { $mistake }
cli-usage = { $why }. См. timestep-lab --help.
cli-unknown-command = Нет команды «{ $word }». Команды: run, sweep, print, diagnose, check, guide, grades, answers и list; настройка пишется как KEY=VALUE.
cli-no-engine = Укажите движок через --as и одно из: { $options }.
cli-gif-to-terminal = GIF — не текст. Направьте его в файл, например > figure.gif.
cli-no-picture = Не удалось нарисовать картинку.
cli-no-answers = Здесь нет файлов с ответами.
cli-grades-legend = По знаку на вопрос: + верно, x неверно, t текст, . без ответа.
cli-no-folder = Укажите одну папку для руководства.
cli-lane-is-formula = Дорожка «{ $lane }» — формула, правила у неё нет. Оно есть у: { $options }.
cli-no-lesson = Укажите урок: его файл или имя из timestep-lab list.
cli-lesson-fine = В «{ $title }» ошибок нет. Проверено шагов: { $count }.
cli-no-frames = Для --process, --from, --column, --unit и --values нужна запись: --frames FILE.
cli-input-twice = Стандартный ввод может читать только один из ключей --rule и --frames.
cli-doubt = { $question } Добавьте одно из:{ $options }
cli-other-streams = Взят самый активный процесс. Другой выбирает --process:{ $options }
cli-from-too-late = --from равно { $from }, а запись длится лишь { $total }.
cli-cannot-write = Не удаётся записать вывод: { $why }.
cli-scene = scene={ $id }, дорожки: { $lanes }
column-key = ключ
column-default = по умолчанию
column-label = смысл
column-allowed = допустимо
desktop-no-display = Нет экрана для окна: DISPLAY не задан. «timestep-lab run» выведет результаты без него.
desktop-no-window = Не удалось открыть окно ({ $why }). Нужны экран и OpenGL. «timestep-lab run» выведет результаты без них.
desktop-crashed = Timestep Lab остановился из-за собственной ошибки. Эта ссылка откроет последнее состояние: { $link }

## Check my script

check-says-moves = При { $more } FPS объект проходит путь в { $times }× больше, чем при { $less } FPS.
check-says-turns = При { $more } FPS объект поворачивается в { $times }× больше, чем при { $less } FPS.
check-says-happens = При { $more } FPS { $name } происходит в { $times }× чаще, чем при { $less } FPS.
check-says-changes = При { $more } FPS { $name } меняется в { $times }× сильнее, чем при { $less } FPS.
check-says-values = Через { $time } значение { $name } равно { $slow } при 30 FPS и { $fast } при 144 FPS.
check-says-means = В среднем { $name } меняется на { $slow } при 30 FPS и на { $fast } при 144 FPS.
check-says-slightly = Почти одинаково: { $name } при 30 и 144 FPS расходится не больше чем на { $share }.
check-says-timing = Почти одинаково: { $name } держит темп при 30 и 144 FPS, но немного сдвигается во времени.
check-says-same = Одинаково при 30, 60 и 144 FPS: через { $time } значение { $name } везде около { $value }.
check-says-same-on-average = Значение { $name } случайно, и в среднем разницы между 30 и 144 FPS не видно.
check-says-press = Нажатие может потеряться или сработать дважды.
check-says-capped = Частота кадров ограничена до { $cap } FPS, поэтому это касается только более медленных машин.
check-says-capped-low = Это потому, что скрипт ограничивает себя до { $cap } FPS. Более медленная машина не проверялась.
check-says-capped-anyway = Частота кадров ограничена до { $cap } FPS.
check-says-line = { $others ->
    [0] Причина — строка { $line }.
   *[other] Причина — строка { $line } и ещё { $others }.
    }
check-too-long = Этот скрипт больше { $size } КБ. Вставьте только класс, который отвечает за движение.
check-other-language = Похоже на { $language }, а этот язык проверка не читает. Запишите строки с движением в виде правила.
check-not-code = Это не похоже на код. Вставьте скрипт для Unity, Godot, pygame, libGDX или браузера.
check-stop-fuel = Строка { $line } делает слишком много за один кадр, поэтому прогон остановлен. Это бесконечный цикл?
check-stop-depth = Вызовы в строке { $line } уходят слишком глубоко, поэтому прогон остановлен. Метод без конца вызывает сам себя?
check-stop-memory = Строке { $line } нужно слишком много памяти, поэтому прогон остановлен.
check-too-much-work = Этот скрипт делает слишком много в каждом кадре, чтобы прогнать его до конца. Вставьте только часть с движением.
check-rests-on-unseen = Строка { $line } задаёт { $name } из кода, которого здесь нет. Вставьте и этот код.
check-rests-on-guess = То, что здесь меняется, ждёт условия из кода, которого здесь нет. Вставьте и этот код.
check-motion-unseen = Здесь ничто не движется постоянно, а строка { $line } передаёт кадр коду, которого здесь нет. Вставьте и этот код.
check-only-unseen = При 30 и 144 FPS ничего не изменилось, но строка { $line } вызывает код, которого здесь нет. Вставьте и этот код.
check-nothing-changes = При 30 и 144 FPS ничего не двигалось и не подсчитывалось, поэтому сравнивать нечего.
check-played-idle = Клавиши не нажаты.
check-played-hold = { $key } удерживается.
check-played-tap = { $key } нажимается один раз.
check-played-mouse = Мышь движется с постоянной скоростью.
check-played-other-way = Предполагаемое условие даёт обратный результат.
check-key-left = Стрелка влево
check-key-right = Стрелка вправо
check-key-up = Стрелка вверх
check-key-down = Стрелка вниз
check-key-space = Пробел
check-key-mouse0 = Левая кнопка мыши
check-key-mouse1 = Правая кнопка мыши
check-key-named = «{ $name }»
check-assumed-value = Для { $name } принято значение { $value }.
check-assumed-condition = Результат { $code } здесь узнать нельзя, поэтому он взят наугад.
check-cause-per-frame-move = Здесь в каждом кадре прибавляется одна и та же величина: чем больше кадров, тем больше движения. Умножьте её на дельту времени кадра.
check-cause-per-frame-change = Здесь в каждом кадре прибавляется одна и та же величина: чем больше кадров, тем быстрее изменение. Умножьте её на дельту времени кадра.
check-cause-whole-number = Целое число отбрасывает дробную часть изменения в каждом кадре, и короткие кадры теряют больше. Храните значение во float.
check-cause-frame-count = Это целое число меняется раз за кадр, то есть считает кадры, а не время. Сделайте его float и умножьте изменение на дельту времени кадра.
check-cause-per-frame-event = Это происходит по разу в каждом кадре. Пусть момент определяет таймер в секундах.
check-cause-per-frame-chance = Этот шанс разыгрывается в каждом кадре: чем больше кадров, тем чаще он выпадает. Умножьте шанс в секунду на дельту времени кадра.
check-cause-force-in-update = Здесь толчок даётся раз за кадр, и толчки копятся до следующего шага физики. Толкайте в фиксированном шаге или масштабируйте толчок по дельте времени кадра.
check-cause-lerp-share = Здесь в каждом кадре разрыв сокращается на одну и ту же долю: чем больше кадров, тем раньше он исчезнет. Возведите остающуюся долю в степень прошедшего времени.
check-cause-per-frame-damping = Здесь в каждом кадре идёт умножение на один и тот же множитель. Возведите его в степень прошедшего времени.
check-cause-mouse-delta = Смещение мыши уже относится только к этому кадру. Дельта времени уменьшает его на быстрой машине, поэтому уберите её.
check-cause-velocity-delta = Скорость задаётся в секунду, и движок сам умножает её на время. Уберите дельту времени.
check-cause-impulse-delta = Сила одного толчка не связана с длиной кадра. Уберите дельту времени.
check-cause-delta-twice = Дельта времени применяется здесь к величине, которой она нужна лишь раз или не нужна вовсе. Уберите её отсюда.
check-cause-needless-delta = Эта величина не суммируется от кадра к кадру, поэтому дельта времени уменьшает её на быстрой машине. Уберите дельту.
check-cause-fixed-delta-in-update = Это выполняется раз за кадр, но использует длину фиксированного шага. Возьмите дельту времени кадра.
check-cause-mouse-in-fixed-step = Перемещение мыши относится к одному кадру, а в кадре может не быть фиксированного шага или быть несколько. Используйте его раз за кадр или суммируйте, пока его не заберёт фиксированный шаг.
check-cause-press-in-fixed-step = Нажатие длится один кадр, а в кадре может не быть фиксированного шага или быть несколько. Отмечайте нажатие раз за кадр и сбрасывайте отметку в фиксированном шаге.
check-cause-press-overwritten = Следующий кадр может затереть это нажатие раньше, чем его увидит фиксированный шаг, или его увидят два шага. Здесь только отмечайте его, а сбрасывайте в фиксированном шаге.
check-cause-timer-overshoot = Каждое ожидание кончается на кадре, и время сверх него теряется. Вычитайте период из таймера, чтобы остаток сохранялся.
check-cause-lerp-delta = Доля k × дельта верна лишь приблизительно. Точная доля равна 1 − exp(−k × дельта).
check-cause-step-error = Скорость меняется в течение кадра, а здесь на весь кадр берётся одна. Возьмите среднее старой и новой скорости или двигайте в фиксированном шаге.
check-cause-other = Здесь машины впервые расходятся. Привяжите это изменение к прошедшему времени или делайте его в фиксированном шаге.
check-fix-same = Проверено: с этой правкой значение { $name } одинаково при 30 и 144 FPS.
check-fix-slightly = Проверено: с этой правкой { $name } при 30 и 144 FPS расходится лишь немного.
check-assumed-world-step = Шаг мира делается в другом файле. Принято, что он равен длине каждого кадра.
check-assumed-fixed-steps = Принято, что обновление идёт фиксированными шагами, 60 раз в секунду на любом компьютере.
check-assumed-box2d-body = У тела масса 1 кг, а на его начальной высоте лежит ровная земля.
check-cli-no-path = Укажите скрипт или папку для проверки либо - для стандартного ввода.
check-cli-input-twice = Стандартный ввод можно прочитать только один раз.
check-cli-fix-one-file = --fix выводит один скрипт, поэтому принимает один файл или -, без --format.
check-cli-empty-folder = В { $name } нет скриптов ({ $endings }) вне скрытых и сгенерированных папок.
check-cli-not-text = { $name } — не текстовый файл.
check-cli-too-long = { $name } превышает предел в { $limit } КБ для скрипта.
check-cli-unchanged = В { $name } ничего не исправлено. { $why }
check-cli-partly-fixed = { $name } исправлен лишь частично. { $why }
check-cli-cause = причина
check-cli-fix = исправление
check-cli-assumed = допущение
check-cli-summary = Скриптов: { $count }. Зависит: { $depends }, немного: { $slightly }, одинаково: { $same }, неизвестно: { $unknown }, не прочитано: { $unread }.
check-unity-frame-cap = Скрипт запрашивает частоту кадров. Медленная машина может её не достичь, поэтому проверены все частоты.
check-unity-body-on-ground = Тело начинает на ровной земле без трения. Если в скрипте не задано иное, его масса 1 кг и затухания нет.
check-unity-body-afloat = На тело не действует гравитация. Если в скрипте не задано иное, его масса 1 кг и затухания нет.
check-unity-controller = Персонаж начинает на ровной земле, а его Min Move Distance равно 0,001, как в Unity, если скрипт не задаёт иное.
check-unity-ground = Здесь ищется земля: она ровная и лежит под начальной точкой объекта.
check-unity-mouse-action = Действие { $action } привязано к движению мыши, а не к стику.
check-unity-each-frame = { $method } вызывается по разу в каждом кадре.
check-unity-called-once = Что-то вне скрипта вызывает { $method } один раз.
check-unity-curve = Кривая — прямая линия от 0 до 1.
check-played-call = { $name } вызывается один раз, как это могла бы сделать остальная игра.
check-played-toggle = { $name } переключается один раз, как это могла бы сделать остальная игра.
check-played-set = { $name } получает значение { $value }, как это могла бы сделать остальная игра.
check-played-fill = В { $name } добавляется один элемент, как это могла бы сделать остальная игра.
check-played-forced = Условие в строке { $line } выполняется иначе, как может быть в игре.
check-played-wheel = Колесо мыши поворачивается на одно деление.
check-cause-per-frame-whole-move = Здесь в каждом кадре прибавляется одно и то же целое число: чем больше кадров, тем больше движения. Храните позицию во float и умножьте величину на дельту времени кадра.
check-cause-step-per-frame = Здесь в каждом кадре делается один шаг физики. Суммируйте дельты кадров и делайте по одному фиксированному шагу на каждую длину шага в этой сумме.

## What Godot's host assumes

check-godot-spared = Сцена лишь предполагается, поэтому считается, что условие удаления узла даёт обратный результат.
check-godot-each-step = { $method } вызывается по разу в каждом фиксированном шаге.
check-godot-body-afloat = На тело не действует гравитация. Если в скрипте не задано иное, его масса 1 кг, а затухание такое, как в Godot по умолчанию.
check-godot-body-on-ground = Тело начинает на ровной земле без трения. Если в скрипте не задано иное, его масса 1 кг, а затухание такое, как в Godot по умолчанию.

check-phaser-old-body = Тела Phaser 2 пропущены. С версии 2.4.7 они замедляются ниже 60 FPS, если только game.forceSingleUpdate не равно false.
