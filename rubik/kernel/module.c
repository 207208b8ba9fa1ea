/* The kernel's Python face. Everything is checked here, so the other files check nothing. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "kernel.h"

static const char COORDINATE[] = "coordinate", GOAL[] = "goal";

/* Raise ValueError unless `condition` holds. */
static int require(int condition, const char *message) {
    if (!condition && !PyErr_Occurred()) PyErr_SetString(PyExc_ValueError, message);
    return condition;
}

static int read_size(PyObject *number, size_t most, size_t *value) {
    Py_ssize_t read = PyLong_AsSsize_t(number);
    *value = (size_t)read;
    return require(read >= 0 && *value <= most, "a number is out of range");
}

static int read_count(PyObject *tuple, size_t least, size_t most, size_t *count) {
    if (!require(PyTuple_Check(tuple), "expected a tuple")) return 0;
    *count = (size_t)PyTuple_Size(tuple);
    return require(least <= *count && *count <= most, "a tuple has too few or too many items");
}

static PyObject *item(PyObject *tuple, size_t at) { return PyTuple_GetItem(tuple, (Py_ssize_t)at); }

static int read_bytes(PyObject *bytes, const uint8_t **data, size_t *size) {
    char *start;
    Py_ssize_t length;
    if (PyBytes_AsStringAndSize(bytes, &start, &length) < 0) return 0;
    *data = (const uint8_t *)start;
    *size = (size_t)length;
    return 1;
}

static int read_moves(PyObject *bytes, size_t move_count, MoveSet *set) {
    const uint8_t *moves;
    size_t count;
    if (!read_bytes(bytes, &moves, &count)) return 0;
    *set = 0;
    for (size_t at = 0; at < count; at++) {
        if (!require(moves[at] < move_count, "a move is out of range")) return 0;
        *set |= (MoveSet)1 << moves[at];
    }
    return 1;
}

static int read_coordinates(PyObject *tuple, size_t most, const Coordinate **all, size_t *count) {
    if (!read_count(tuple, 1, most, count)) return 0;
    for (size_t c = 0; c < *count; c++) {
        all[c] = PyCapsule_GetPointer(item(tuple, c), COORDINATE);
        if (!all[c] || !require(all[c]->move_count == all[0]->move_count, "move counts differ"))
            return 0;
    }
    return 1;
}

static int read_values(const Coordinate *const *coordinates, size_t count, PyObject *bytes,
                       uint16_t *values) {
    const uint8_t *state;
    size_t size;
    if (!read_bytes(bytes, &state, &size)) return 0;
    for (size_t c = 0; c < count; c++)
        if (!require(kernel_read(coordinates[c], state, size, &values[c]) == OK,
                     "the state is outside a coordinate"))
            return 0;
    return 1;
}

/* The bytes before a reduced table's entries. */
static uint64_t maps_size(uint64_t rows, uint64_t width) {
    return rows * sizeof(uint32_t) + MAX_SYMMETRIES * width * sizeof(uint16_t);
}

/* Long work runs without the GIL, and takes it back only to poll. */
typedef struct {
    PyObject *callback;
    PyThreadState *thread;
    double seconds, began; /* the time allowed, which counts from the first poll */
} Poller;

static double now(void) {
    struct timespec time;
#if defined(CLOCK_MONOTONIC) && !defined(__wasi__) /* Pyodide names its clocks otherwise */
    clock_gettime(CLOCK_MONOTONIC, &time);
#else
    timespec_get(&time, TIME_UTC);
#endif
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void take_gil(Poller *poller) {
    if (poller->thread) PyEval_RestoreThread(poller->thread);
    poller->thread = NULL;
}

static int poll_python(void *context, size_t done) {
    Poller *poller = context;
    take_gil(poller);
    if (PyErr_CheckSignals() < 0) return STOPPED;
    if (poller->began == 0) poller->began = now();
    if (now() - poller->began >= poller->seconds) return LATE;
    if (poller->callback != Py_None) {
        PyObject *result = PyObject_CallFunction(poller->callback, "n", (Py_ssize_t)done);
        if (!result) return STOPPED;
        Py_DECREF(result);
    }
    poller->thread = PyEval_SaveThread();
    return OK;
}

static int finish(Poller *poller, int status) {
    take_gil(poller);
    if (status == NO_MEMORY) PyErr_NoMemory();
    if (status == LATE) PyErr_SetNone(PyExc_TimeoutError);
    return status == OK;
}

/* orbit(places, ordered, permutations) */

static int are_places(const char *bytes, Py_ssize_t count) {
    for (Py_ssize_t at = 0; at < count; at++)
        if ((uint8_t)bytes[at] >= WIDTH) return 0;
    return 1;
}

static PyObject *orbit(PyObject *Py_UNUSED(module), PyObject *args) {
    const char *places, *permutations;
    Py_ssize_t count, size;
    int ordered;
    if (!PyArg_ParseTuple(args, "y#py#", &places, &count, &ordered, &permutations, &size) ||
        !require(count <= (ordered ? MAX_ORDERED : MAX_CELLS) && size > 0 && size % WIDTH == 0 &&
                     size <= MAX_MOVES * WIDTH,
                 "an orbit's buffers have the wrong sizes") ||
        !require(are_places(places, count) && are_places(permutations, size),
                 "a place is out of range"))
        return NULL;
    Orbit found = {0, NULL, NULL};
    int status = kernel_orbit((const uint8_t *)places, (size_t)count, ordered,
                              (const uint8_t *)permutations, (size_t)size / WIDTH, &found);
    Py_ssize_t values = (Py_ssize_t)found.size;
    PyObject *result = status == NO_MEMORY ? PyErr_NoMemory()
                       : status == ENOUGH
                           ? Py_NewRef(Py_None)
                           : Py_BuildValue("y#y#", (char *)found.keys, values * 8,
                                           (char *)found.steps, values * size / WIDTH * 2);
    free(found.keys);
    free(found.steps);
    return result;
}

/* coordinate(cells, weights, keys, steps). The buffers are copied: they cannot change later. */

static void free_coordinate(PyObject *capsule) { free(PyCapsule_GetPointer(capsule, COORDINATE)); }

static Coordinate *copy_coordinate(const Py_buffer *cells, const Py_buffer *weights,
                                   const Py_buffer *keys, const Py_buffer *steps) {
    size_t cell_count = (size_t)cells->len, size = (size_t)keys->len / 8;
    size_t move_count = size ? (size_t)steps->len / 2 / size : 0;
    if (!require(cell_count <= MAX_CELLS && (size_t)weights->len == cell_count * WIDTH * 8 &&
                     size <= MAX_VALUES && (size_t)keys->len == size * 8 && move_count >= 1 &&
                     move_count <= MAX_MOVES && (size_t)steps->len == size * move_count * 2,
                 "a coordinate's buffers have the wrong sizes"))
        return NULL;
    unsigned bits = 1;
    while ((size_t)1 << bits < 2 * size) bits++;
    size_t slots = (size_t)1 << bits, copied = (size_t)(weights->len + keys->len + steps->len);
    Coordinate *made = malloc(sizeof *made + copied + slots * sizeof(uint16_t));
    if (!made) return (Coordinate *)PyErr_NoMemory();
    *made = (Coordinate){size, move_count, cell_count, {0}, (uint64_t *)(made + 1),
                         NULL, NULL,       NULL,       bits};
    made->keys = made->weights + cell_count * WIDTH;
    made->steps = (uint16_t *)(made->keys + size);
    memcpy(made->cells, cells->buf, cell_count);
    memcpy(made->weights, weights->buf, (size_t)weights->len);
    memcpy(made->keys, keys->buf, (size_t)keys->len);
    memcpy(made->steps, steps->buf, (size_t)steps->len);
    made->values = memset(made->steps + size * move_count, 0, slots * sizeof(uint16_t));
    for (size_t value = 1; value < size; value++) {
        size_t slot = first_slot(made, made->keys[value]);
        while (made->values[slot]) slot = (slot + 1) % slots;
        made->values[slot] = (uint16_t)value;
    }
    int outside = 0;
    for (size_t at = 0; at < size * move_count; at++) outside |= made->steps[at] >= size;
    if (require(!outside, "a step leaves the coordinate")) return made;
    free(made);
    return NULL;
}

static PyObject *coordinate(PyObject *Py_UNUSED(module), PyObject *args) {
    Py_buffer views[4];
    if (!PyArg_ParseTuple(args, "y*y*y*y*", &views[0], &views[1], &views[2], &views[3]))
        return NULL;
    Coordinate *made = copy_coordinate(&views[0], &views[1], &views[2], &views[3]);
    for (size_t at = 0; at < 4; at++) PyBuffer_Release(&views[at]);
    PyObject *capsule = made ? PyCapsule_New(made, COORDINATE, free_coordinate) : NULL;
    if (!capsule) free(made);
    return capsule;
}

/* goal(coordinates, bounds, follows, costs, tabulated). It keeps its coordinates and tables alive.
 */

typedef struct {
    Goal goal;
    PyObject *coordinates;
    Py_buffer tables[MAX_BOUNDS];
} OwnedGoal;

static void release_goal(OwnedGoal *owned) {
    for (size_t b = 0; b < MAX_BOUNDS; b++)
        if (owned->tables[b].obj) PyBuffer_Release(&owned->tables[b]);
    Py_DECREF(owned->coordinates);
    free(owned->goal.answers);
    free(owned);
}

static void free_goal(PyObject *capsule) { release_goal(PyCapsule_GetPointer(capsule, GOAL)); }

static int read_reduced(const Py_buffer *table, uint64_t entries, Bound *bound) {
    uint64_t width = bound->strides[1], rows = entries / width, maps = maps_size(rows, width);
    if (!require((uint64_t)table->len > maps && (uintptr_t)table->buf % sizeof(uint32_t) == 0,
                 "a reduced table has the wrong shape"))
        return 0;
    bound->width = (size_t)width;
    bound->strides[0] /= bound->width;
    bound->strides[1] = 1;
    bound->classes = table->buf;
    bound->columns = (const uint16_t *)(bound->classes + rows);
    bound->table += maps;
    bound->last = ((size_t)table->len - (size_t)maps) * 2 - 1;
    return 1;
}

static int read_bound(PyObject *pair, const Goal *goal, Bound *bound, Py_buffer *table) {
    size_t count;
    if (!read_count(pair, 3, 3, &count) || !read_count(item(pair, 1), 1, MAX_FACTORS, &count) ||
        PyObject_GetBuffer(item(pair, 0), table, PyBUF_SIMPLE) < 0)
        return 0;
    uint64_t entries = 1;
    for (size_t f = count; f-- > 0;) {
        if (!read_size(item(item(pair, 1), f), goal->coordinate_count - 1, &bound->factors[f]))
            return 0;
        bound->strides[f] = (size_t)entries;
        entries *= goal->coordinates[bound->factors[f]]->size;
    }
    bound->factor_count = count;
    bound->table = table->buf;
    if (!require((uint64_t)table->len < INT32_MAX, "a table is too large")) return 0;
    if (item(pair, 2) == Py_True)
        return require(count == MAX_FACTORS, "a reduced table has three coordinates") &&
               read_reduced(table, entries, bound);
    return require((uint64_t)table->len == (entries + 1) / 2, "a table has the wrong size");
}

static int read_costs(PyObject *costs, Goal *goal) {
    goal->least_cost = UINT8_MAX;
    for (size_t row = 0; row < MAX_COST_ROWS; row++) {
        const uint8_t *prices;
        size_t count;
        if (!read_bytes(item(costs, row < goal->cost_rows ? row : 0), &prices, &count) ||
            !require(count == goal->move_count, "a cost row has the wrong size"))
            return 0;
        for (size_t m = 0; m < count; m++) {
            goal->costs[m].rows[row] = prices[m];
            if (prices[m] < goal->least_cost) goal->least_cost = prices[m];
        }
    }
    return 1;
}

static int read_goal(OwnedGoal *owned, PyObject *bounds, PyObject *follows, PyObject *costs) {
    Goal *goal = &owned->goal;
    if (!read_coordinates(owned->coordinates, MAX_COORDINATES, goal->coordinates,
                          &goal->coordinate_count))
        return 0;
    size_t moves = goal->move_count = goal->coordinates[0]->move_count, count;
    if (!read_count(bounds, 1, MAX_BOUNDS, &goal->bound_count) ||
        !read_count(follows, moves + 1, moves + 1, &count) ||
        !read_count(costs, 0, MAX_COST_ROWS, &goal->cost_rows))
        return 0;
    for (size_t b = 0; b < goal->bound_count; b++)
        if (!read_bound(item(bounds, b), goal, &goal->bounds[b], &owned->tables[b])) return 0;
    for (size_t m = 0; m <= moves; m++) {
        MoveSet next;
        if (!read_moves(item(follows, m), moves, &next)) return 0;
        for (Followers *list = &goal->follows[m]; next; next &= next - 1)
            list->moves[list->count++] = (uint16_t)lowest(next);
    }
    return !goal->cost_rows || read_costs(costs, goal);
}

static int tabulate(OwnedGoal *owned) {
    Goal *goal = &owned->goal;
    if (goal->bound_count > 1 || goal->bounds->classes || owned->tables->len > MAX_ANSWERS / 2)
        return 1;
    goal->answers = kernel_tabulate(goal);
    return goal->answers || PyErr_NoMemory();
}

static PyObject *goal(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *coordinates, *bounds, *follows, *costs;
    int tabulated = 0;
    if (!PyArg_ParseTuple(args, "OOOO|p", &coordinates, &bounds, &follows, &costs, &tabulated))
        return NULL;
    OwnedGoal *owned = calloc(1, sizeof *owned);
    if (!owned) return PyErr_NoMemory();
    owned->coordinates = Py_NewRef(coordinates);
    PyObject *capsule = NULL;
    if (read_goal(owned, bounds, follows, costs) && (!tabulated || tabulate(owned)))
        capsule = PyCapsule_New(owned, GOAL, free_goal);
    if (!capsule) release_goal(owned);
    return capsule;
}

/* fill(coordinates, moves, symmetries, state, poll) */

static int read_grid(PyObject *const *args, const Coordinate **factors, Grid *grid) {
    uint16_t home[MAX_FACTORS];
    MoveSet moves;
    size_t size;
    if (!read_coordinates(args[0], MAX_FACTORS, factors, &grid->factor_count) ||
        !read_moves(args[1], factors[0]->move_count, &moves) ||
        !read_bytes(args[2], &grid->symmetries, &size) ||
        !read_values(factors, grid->factor_count, args[3], home))
        return 0;
    size_t last = grid->factor_count - 1, all_moves = factors[0]->move_count;
    uint64_t rows = 1;
    for (size_t f = 0; f < last; f++) {
        rows *= factors[f]->size;
        grid->home_row = grid->home_row * factors[f]->size + home[f];
    }
    grid->rows = (size_t)rows, grid->width = factors[last]->size, grid->home_column = home[last];
    grid->symmetry_count = size / all_moves;
    int is_sound = size % all_moves == 0 && grid->symmetry_count <= MAX_SYMMETRIES &&
                   (!size || grid->factor_count == MAX_FACTORS);
    for (size_t at = 0; at < size; at++)
        is_sound &= at < all_moves ? grid->symmetries[at] == at : grid->symmetries[at] < all_moves;
    for (; moves; moves &= moves - 1) grid->moves[grid->move_count++] = lowest(moves);
    return require(is_sound, "the symmetries must rename the moves, and the first keep them") &&
           require(rows < UINT32_MAX / MAX_SYMMETRIES && rows * grid->width < UINT32_MAX,
                   "the table is too large");
}

/* The entries are packed in place first, so that the table can take the half that they free. */
static PyObject *packed(Grid *grid) {
    size_t maps = grid->symmetry_count ? (size_t)maps_size(grid->rows, grid->width) : 0;
    size_t bytes = (grid->class_count * grid->width + 1) / 2,
           classes = grid->rows * sizeof(uint32_t);
    uint8_t *entries = grid->entries;
    for (size_t at = 0; at < bytes; at++)
        entries[at] = (uint8_t)(entries[2 * at] | entries[2 * at + 1] << 4);
    if ((entries = realloc(entries, bytes))) grid->entries = entries;
    PyObject *table = PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)(maps + bytes));
    if (!table) return NULL;
    uint8_t *data = (uint8_t *)PyByteArray_AsString(table);
    if (maps) {
        memcpy(data, grid->classes, classes);
        memcpy(data + classes, grid->columns, maps - classes);
    }
    memcpy(data + maps, grid->entries, bytes);
    return table;
}

static PyObject *counts(const size_t *histogram) {
    Py_ssize_t depths = 0;
    while (depths < FAR && histogram[depths]) depths++;
    PyObject *list = PyList_New(depths);
    for (Py_ssize_t depth = 0; list && depth < depths; depth++) {
        PyObject *number = PyLong_FromSize_t(histogram[depth]);
        if (!number || PyList_SetItem(list, depth, number) < 0) Py_CLEAR(list);
    }
    return list;
}

static PyObject *fill(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count) {
    const Coordinate *factors[MAX_FACTORS];
    Grid grid = {.factors = factors};
    size_t histogram[FAR] = {0};
    if (count != 5) return PyErr_Format(PyExc_TypeError, "fill takes 5 arguments");
    if (!read_grid(args, factors, &grid)) return NULL;
    Poller poller = {args[4], NULL, INFINITY, 0};
    PyObject *table = NULL;
    if (finish(&poller, kernel_fill(&grid, histogram, (Poll){poll_python, &poller})))
        table = packed(&grid);
    free(grid.classes);
    free(grid.leaders);
    free(grid.columns);
    free(grid.keeping);
    free(grid.entries);
    return table ? Py_BuildValue("NN", table, counts(histogram)) : NULL;
}

/* distance(goal, state) */

static const Goal *read_start(PyObject *capsule, PyObject *state, uint16_t *values) {
    const Goal *found = PyCapsule_GetPointer(capsule, GOAL);
    return found && read_values(found->coordinates, found->coordinate_count, state, values) ? found
                                                                                            : NULL;
}

static PyObject *distance(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count) {
    uint16_t values[MAX_COORDINATES];
    if (count != 2) return PyErr_Format(PyExc_TypeError, "distance takes 2 arguments");
    const Goal *found = read_start(args[0], args[1], values);
    return found ? PyLong_FromLong((long)kernel_distance(found, values)) : NULL;
}

/* search(goals, state, shortest, longest, keep, previous, seconds) */

static PyObject *named(PyTypeObject *type, const Found *found, size_t length) {
    PyObject *items[] = {PyLong_FromLong(found->cost), PyLong_FromLong(found->row),
                         PyLong_FromLong(found->goal),
                         PyBytes_FromStringAndSize((const char *)found->path, (Py_ssize_t)length)};
    PyObject *result = NULL;
    if (items[0] && items[1] && items[2] && items[3]) result = PyStructSequence_New(type);
    for (Py_ssize_t at = 0; at < 4; at++)
        if (result)
            PyStructSequence_SetItem(result, at, items[at]);
        else
            Py_XDECREF(items[at]);
    return result;
}

static PyObject *listed(PyObject *module, const Results *results) {
    PyTypeObject **type = PyModule_GetState(module);
    PyObject *list = PyList_New((Py_ssize_t)results->count);
    for (size_t at = 0; list && at < results->count; at++) {
        PyObject *found = named(*type, &results->found[at], results->length);
        if (!found || PyList_SetItem(list, (Py_ssize_t)at, found) < 0) Py_CLEAR(list);
    }
    return list;
}

static PyObject *search(PyObject *module, PyObject *const *args, Py_ssize_t count) {
    size_t goal_count, shortest, longest, previous;
    Results results = {NULL, 0, 0, 0, 0};
    if (count != 7) return PyErr_Format(PyExc_TypeError, "search takes 7 arguments");
    Poller poller = {Py_None, NULL, PyFloat_AsDouble(args[6]), 0};
    if ((poller.seconds == -1 && PyErr_Occurred()) ||
        !read_count(args[0], 1, MAX_GOALS, &goal_count) ||
        !read_size(args[2], MAX_DEPTH, &shortest) || !read_size(args[3], MAX_DEPTH, &longest) ||
        !read_size(args[4], PY_SSIZE_T_MAX, &results.keep) ||
        !read_size(args[5], MAX_MOVES, &previous))
        return NULL;
    Start one, *starts = goal_count == 1 ? &one : malloc(goal_count * sizeof(Start));
    if (!starts) return PyErr_NoMemory();
    size_t ready = 0;
    while (ready < goal_count &&
           (starts[ready].goal = read_start(item(args[0], ready), args[1], starts[ready].values)))
        ready++;
    PyObject *list = NULL;
    if (ready == goal_count &&
        finish(&poller, kernel_search(starts, goal_count, shortest, longest, previous, &results,
                                      (Poll){poll_python, &poller})))
        list = listed(module, &results);
    free(results.found);
    if (starts != &one) free(starts);
    return list;
}

/* phrase(goal, state, rules, openings, longest, width, keep) */

static int read_rules(PyObject *tuple, PyObject *opening_bytes, SpellingRules *rules,
                       const uint16_t **openings) {
    const uint8_t *parts[6];
    size_t sizes[6], count, per_move;
    if (!read_count(tuple, 6, 6, &count) || !read_size(item(tuple, 5), UINT16_MAX, &per_move))
        return 0;
    for (size_t at = 0; at < 6; at++)
        if (!read_bytes(at < 5 ? item(tuple, at) : opening_bytes, &parts[at], &sizes[at])) return 0;
    size_t modes = sizes[4] / 2, words = modes ? sizes[0] / modes : 0;
    size_t contexts = words ? sizes[2] / 2 / words : 0;
    *rules = (SpellingRules){words,
                       modes,
                       contexts,
                       parts[0],
                       parts[1],
                       (const void *)parts[2],
                       (const void *)parts[3],
                       (const void *)parts[4],
                       (uint32_t)per_move};
    *openings = (const void *)parts[5];
    return require(contexts && modes <= MAX_MODES && words <= MAX_WORDS &&
                       sizes[0] == modes * words && sizes[1] == sizes[0] && sizes[3] == sizes[2] &&
                       sizes[5] == sizes[4],
                   "the rules' buffers have the wrong sizes");
}

static int compare_phrases(const void *left, const void *right) {
    const Phrase *a = left, *b = right;
    if (a->cost != b->cost) return a->cost < b->cost ? -1 : 1;
    if (a->mode != b->mode) return a->mode - b->mode;
    if (a->first != b->first) return b->first - a->first;
    return memcmp(a->words + a->first, b->words + b->first, sizeof a->words - a->first);
}

static PyObject *phrase(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count) {
    Start start;
    SpellingRules rules;
    const uint16_t *openings;
    size_t longest, width, keep;
    if (count != 7) return PyErr_Format(PyExc_TypeError, "phrase takes 7 arguments");
    if (!(start.goal = read_start(args[0], args[1], start.values)) ||
        !read_rules(args[2], args[3], &rules, &openings) ||
        !read_size(args[4], MAX_DEPTH, &longest) || !read_size(args[5], MAX_BEAM, &width) ||
        !require(width > 0, "the beam has no width") || !read_size(args[6], PY_SSIZE_T_MAX, &keep))
        return NULL;
    Phrases found = {NULL, 0};
    PyObject *list = NULL;
    if (kernel_phrase(&start, &rules, openings, longest, width, &found) == OK) {
        qsort(found.all, found.count, sizeof(Phrase), compare_phrases);
        keep = found.count < keep ? found.count : keep;
        list = PyList_New((Py_ssize_t)keep);
    } else {
        PyErr_NoMemory();
    }
    for (size_t at = 0; list && at < keep; at++) {
        const Phrase *one = &found.all[at];
        PyObject *tuple =
            Py_BuildValue("kiy#", (unsigned long)one->cost, one->mode, one->words + one->first,
                          (Py_ssize_t)(sizeof one->words - one->first));
        if (!tuple || PyList_SetItem(list, (Py_ssize_t)at, tuple) < 0) Py_CLEAR(list);
    }
    free(found.all);
    return list;
}

/* spell(path, words) */

static PyObject *spelled(const uint8_t *path, size_t length, PyObject *word_bytes) {
    const uint8_t *words, *chosen[MAX_DEPTH];
    size_t size, end = 0;
    char text[MAX_DEPTH * WORD];
    if (!read_bytes(word_bytes, &words, &size) ||
        !require(length <= MAX_DEPTH, "the path is too long"))
        return NULL;
    for (size_t next = 0; next < length; next++) {
        if (!require(path[next] < size / WORD, "a move is out of range")) return NULL;
        const uint8_t *word = words + path[next] * WORD;
        size_t at = next;
        for (; at && chosen[at - 1][0] == word[0] && chosen[at - 1][1] > word[1]; at--)
            chosen[at] = chosen[at - 1];
        chosen[at] = word;
    }
    for (size_t at = 0; at < length; at++) {
        for (size_t letter = 2; letter < WORD && chosen[at][letter] != ' '; letter++)
            text[end++] = (char)chosen[at][letter];
        text[end++] = ' ';
    }
    return PyUnicode_FromStringAndSize(text, end ? (Py_ssize_t)end - 1 : 0);
}

static PyObject *spell(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count) {
    const uint8_t *path;
    size_t length;
    if (count != 2) return PyErr_Format(PyExc_TypeError, "spell takes 2 arguments");
    return read_bytes(args[0], &path, &length) ? spelled(path, length, args[1]) : NULL;
}

/* answer(goals, states, view, templates, seconds) */

static int read_viewed(PyObject *bytes, const uint8_t *view, size_t view_size, Start *starts,
                       size_t goal_count) {
    const uint8_t *state;
    uint8_t seen[WIDTH];
    size_t size, cells = view_size - WIDTH;
    if (!read_bytes(bytes, &state, &size)) return 0;
    int is_sound = 1;
    for (size_t at = 0; at < cells; at++) {
        size_t cell = view[WIDTH + at];
        if (!(is_sound = cell < size && state[cell] < WIDTH)) break;
        seen[at] = view[state[cell]];
    }
    for (Start *start = starts; start < starts + goal_count; start++)
        for (size_t c = 0; is_sound && c < start->goal->coordinate_count; c++)
            is_sound =
                kernel_read(start->goal->coordinates[c], seen, cells, &start->values[c]) == OK;
    return require(is_sound, "the state is outside a coordinate");
}

static PyObject *written(const Results *results, PyObject *templates) {
    const Found *found = results->found;
    PyObject *rows = item(templates, found->goal), *row = rows ? item(rows, found->row) : NULL;
    PyObject *words = row ? item(row, 0) : NULL, *label = words ? item(row, 1) : NULL;
    PyObject *text = label ? spelled(found->path, results->length, words) : NULL;
    PyObject *length = text ? PyLong_FromSize_t(results->length) : NULL;
    PyObject *result = length ? PyTuple_Pack(3, label, text, length) : NULL;
    Py_XDECREF(text);
    Py_XDECREF(length);
    return result;
}

static int answer_all(PyObject *const *args, Start *starts, size_t goal_count, Results *results,
                      PyObject *list) {
    const double patience = 0.05;
    const uint8_t *view;
    size_t state_count, view_size;
    double seconds = PyFloat_AsDouble(args[4]);
    if ((seconds == -1 && PyErr_Occurred()) || !read_count(args[1], 0, SIZE_MAX, &state_count) ||
        !read_bytes(args[2], &view, &view_size) ||
        !require(view_size >= WIDTH && view_size <= 2 * WIDTH, "a view has the wrong size"))
        return 0;
    for (size_t g = 0; g < goal_count; g++)
        if (!(starts[g].goal = PyCapsule_GetPointer(item(args[0], g), GOAL))) return 0;
    double began = state_count > 1 ? now() : 0;
    for (size_t at = 0; at < state_count && (!at || now() - began < patience); at++) {
        if (!read_viewed(item(args[1], at), view, view_size, starts, goal_count)) return 0;
        int is_hurried = at && patience < seconds; /* answers wait, so a long search is put off */
        Poller poller = {Py_None, NULL, is_hurried ? patience : seconds, 0};
        results->count = 0;
        int status = kernel_search(starts, goal_count, 0, MAX_DEPTH, MAX_MOVES, results,
                                   (Poll){poll_python, &poller});
        int is_found = status == OK && results->count;
        if (!finish(&poller, status == LATE ? OK : status)) return 0;
        if (is_hurried && poller.began > 0 && now() - poller.began >= patience) break;
        PyObject *one = is_found ? written(results, args[3]) : Py_NewRef(Py_None);
        int failed = !one || PyList_Append(list, one) < 0;
        Py_XDECREF(one);
        if (failed || !is_found) return !failed;
    }
    return 1;
}

static PyObject *answer(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count) {
    size_t goal_count;
    if (count != 5) return PyErr_Format(PyExc_TypeError, "answer takes 5 arguments");
    if (!read_count(args[0], 1, MAX_GOALS, &goal_count)) return NULL;
    Results results = {NULL, 0, 0, 1, 0};
    Start one, *starts = goal_count == 1 ? &one : malloc(goal_count * sizeof(Start));
    PyObject *list = starts ? PyList_New(0) : PyErr_NoMemory();
    if (list && !answer_all(args, starts, goal_count, &results, list)) Py_CLEAR(list);
    free(results.found);
    if (starts != &one) free(starts);
    return list;
}

/* digest(data) */

static PyObject *digest(PyObject *Py_UNUSED(module), PyObject *data) {
    Py_buffer view;
    if (PyObject_GetBuffer(data, &view, PyBUF_SIMPLE) < 0) return NULL;
    uint64_t sum = kernel_digest(view.buf, (size_t)view.len);
    PyBuffer_Release(&view);
    return PyLong_FromUnsignedLongLong(sum);
}

#ifndef CHECKSUM /* of these sources; setup.py defines it */
#define CHECKSUM 0UL
#endif

static PyObject *checksum(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args)) {
    return PyLong_FromUnsignedLong(CHECKSUM);
}

static PyMethodDef methods[] = {
    {"orbit", orbit, METH_VARARGS, NULL},
    {"coordinate", coordinate, METH_VARARGS, NULL},
    {"goal", goal, METH_VARARGS, NULL},
    {"fill", (PyCFunction)(void (*)(void))fill, METH_FASTCALL, NULL},
    {"distance", (PyCFunction)(void (*)(void))distance, METH_FASTCALL, NULL},
    {"search", (PyCFunction)(void (*)(void))search, METH_FASTCALL, NULL},
    {"phrase", (PyCFunction)(void (*)(void))phrase, METH_FASTCALL, NULL},
    {"spell", (PyCFunction)(void (*)(void))spell, METH_FASTCALL, NULL},
    {"answer", (PyCFunction)(void (*)(void))answer, METH_FASTCALL, NULL},
    {"digest", digest, METH_O, NULL},
    {"checksum", checksum, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL},
};

extern PyMethodDef play_methods[];

static int set_up(PyObject *module) {
    if (PyModule_AddFunctions(module, play_methods) < 0) return -1;
    static PyStructSequence_Field fields[] = {
        {"cost", NULL}, {"row", NULL}, {"goal", NULL}, {"path", NULL}, {NULL, NULL}};
    static PyStructSequence_Desc description = {"_native.Found", NULL, fields, 4};
    PyTypeObject **type = PyModule_GetState(module);
    *type = PyStructSequence_NewType(&description);
    return *type ? PyModule_AddObjectRef(module, "Found", (PyObject *)*type) : -1;
}

static void free_module(void *module) { Py_XDECREF(*(PyObject **)PyModule_GetState(module)); }

static PyModuleDef_Slot slots[] = {
    {Py_mod_exec, (void *)(uintptr_t)set_up},
#ifdef Py_GIL_DISABLED /* the kernel keeps no state of its own */
    {Py_mod_gil, Py_MOD_GIL_NOT_USED},
#endif
    {0, NULL},
};

static struct PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "_native",
    .m_doc = "The search kernel in C. See twin.py.",
    .m_methods = methods,
    .m_slots = slots,
    .m_size = sizeof(PyTypeObject *),
    .m_free = free_module,
};

PyMODINIT_FUNC PyInit__native(void) { return PyModuleDef_Init(&definition); }
