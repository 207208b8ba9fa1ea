/* The kernel's Python face. Everything is checked here, so fill.c and search.c check nothing. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdlib.h>
#include <string.h>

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

static int check_table(const Py_buffer *table, uint64_t entries) {
    return require((uint64_t)table->len == (entries + 1) / 2, "a table has the wrong size");
}

/* Long work runs without the GIL, and takes it back only to poll. */
typedef struct {
    PyObject *callback;
    PyThreadState *thread;
} Poller;

static void take_gil(Poller *poller) {
    if (poller->thread) PyEval_RestoreThread(poller->thread);
    poller->thread = NULL;
}

static int poll_python(void *context, size_t done) {
    Poller *poller = context;
    take_gil(poller);
    if (PyErr_CheckSignals() < 0) return STOPPED;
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
    return status == OK;
}

/* coordinate(cells, weights, keys, steps). The buffers are copied: they cannot change later. */

static void free_coordinate(PyObject *capsule) { free(PyCapsule_GetPointer(capsule, COORDINATE)); }

static Coordinate *copy_coordinate(const Py_buffer *cells, const Py_buffer *weights,
                                   const Py_buffer *keys, const Py_buffer *steps) {
    size_t cell_count = (size_t)cells->len, size = (size_t)keys->len / 8;
    size_t move_count = size ? (size_t)steps->len / 2 / size : 0;
    if (!require(cell_count <= MAX_CELLS && (size_t)weights->len == cell_count * WIDTH * 8 &&
                     size <= 65536 && (size_t)keys->len == size * 8 && move_count >= 1 &&
                     move_count <= MAX_MOVES && (size_t)steps->len == size * move_count * 2,
                 "a coordinate's buffers have the wrong sizes"))
        return NULL;
    Coordinate *made = malloc(sizeof *made + (size_t)(weights->len + keys->len + steps->len));
    if (!made) return (Coordinate *)PyErr_NoMemory();
    *made = (Coordinate){size, move_count, cell_count, {0}, (uint64_t *)(made + 1), NULL, NULL};
    made->keys = made->weights + cell_count * WIDTH;
    made->steps = (uint16_t *)(made->keys + size);
    memcpy(made->cells, cells->buf, cell_count);
    memcpy(made->weights, weights->buf, (size_t)weights->len);
    memcpy(made->keys, keys->buf, (size_t)keys->len);
    memcpy(made->steps, steps->buf, (size_t)steps->len);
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

/* goal(coordinates, bounds, follows, costs). It keeps its coordinates and tables alive. */

typedef struct {
    Goal goal;
    PyObject *coordinates;
    Py_buffer tables[MAX_BOUNDS];
} OwnedGoal;

static void release_goal(OwnedGoal *owned) {
    for (size_t b = 0; b < MAX_BOUNDS; b++)
        if (owned->tables[b].obj) PyBuffer_Release(&owned->tables[b]);
    Py_DECREF(owned->coordinates);
    free(owned);
}

static void free_goal(PyObject *capsule) { release_goal(PyCapsule_GetPointer(capsule, GOAL)); }

static int read_bound(PyObject *pair, const Goal *goal, Bound *bound, Py_buffer *table) {
    size_t count;
    if (!read_count(pair, 2, 2, &count) || !read_count(item(pair, 1), 1, MAX_FACTORS, &count) ||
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
    return check_table(table, entries);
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
    for (size_t m = 0; m <= moves; m++)
        if (!read_moves(item(follows, m), moves, &goal->follows[m])) return 0;
    return !goal->cost_rows || read_costs(costs, goal);
}

static PyObject *goal(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *coordinates, *bounds, *follows, *costs;
    if (!PyArg_ParseTuple(args, "OOOO", &coordinates, &bounds, &follows, &costs)) return NULL;
    OwnedGoal *owned = calloc(1, sizeof *owned);
    if (!owned) return PyErr_NoMemory();
    owned->coordinates = Py_NewRef(coordinates);
    PyObject *capsule = NULL;
    if (read_goal(owned, bounds, follows, costs)) capsule = PyCapsule_New(owned, GOAL, free_goal);
    if (!capsule) release_goal(owned);
    return capsule;
}

/* fill(table, coordinates, moves, state, poll) */

static PyObject *fill_table(Py_buffer *table, PyObject *coordinates, PyObject *move_bytes,
                            PyObject *state, Poller *poller) {
    const Coordinate *factors[MAX_FACTORS];
    size_t count, histogram[FAR] = {0};
    uint16_t start[MAX_FACTORS];
    MoveSet moves;
    if (!read_coordinates(coordinates, MAX_FACTORS, factors, &count) ||
        !read_moves(move_bytes, factors[0]->move_count, &moves) ||
        !read_values(factors, count, state, start))
        return NULL;
    uint64_t entries = 1;
    for (size_t f = 0; f < count; f++) entries *= factors[f]->size;
    Poll poll = {poll_python, poller};
    if (!check_table(table, entries) ||
        !finish(poller, kernel_fill(table->buf, factors, count, moves, start, histogram, poll)))
        return NULL;
    Py_ssize_t depths = 0;
    while (depths < FAR && histogram[depths]) depths++;
    PyObject *list = PyList_New(depths);
    for (Py_ssize_t depth = 0; list && depth < depths; depth++) {
        PyObject *number = PyLong_FromSize_t(histogram[depth]);
        if (!number || PyList_SetItem(list, depth, number) < 0) Py_CLEAR(list);
    }
    return list;
}

static PyObject *fill(PyObject *Py_UNUSED(module), PyObject *args) {
    Py_buffer table;
    PyObject *coordinates, *moves, *state;
    Poller poller = {NULL, NULL};
    if (!PyArg_ParseTuple(args, "w*OOOO", &table, &coordinates, &moves, &state, &poller.callback))
        return NULL;
    PyObject *histogram = fill_table(&table, coordinates, moves, state, &poller);
    PyBuffer_Release(&table);
    return histogram;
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

/* search(goals, state, shortest, longest, keep, previous, poll) */

static PyObject *found_tuple(const Found *found, size_t length) {
    PyObject *items[] = {PyLong_FromLong(found->cost), PyLong_FromLong(found->row),
                         PyLong_FromLong(found->goal),
                         PyBytes_FromStringAndSize((const char *)found->path, (Py_ssize_t)length)};
    PyObject *tuple = NULL;
    if (items[0] && items[1] && items[2] && items[3])
        tuple = PyTuple_Pack(4, items[0], items[1], items[2], items[3]);
    for (size_t at = 0; at < 4; at++) Py_XDECREF(items[at]);
    return tuple;
}

static PyObject *search(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count) {
    const Goal *goals[MAX_GOALS];
    uint16_t starts[MAX_GOALS][MAX_COORDINATES];
    size_t goal_count, shortest, longest, previous = 0;
    Results results = {NULL, 0, 0, 0, 0};
    if (count != 7) return PyErr_Format(PyExc_TypeError, "search takes 7 arguments");
    if (!read_count(args[0], 1, MAX_GOALS, &goal_count) ||
        !read_size(args[2], MAX_DEPTH, &shortest) || !read_size(args[3], MAX_DEPTH, &longest) ||
        !read_size(args[4], PY_SSIZE_T_MAX, &results.keep))
        return NULL;
    for (size_t g = 0; g < goal_count; g++) {
        goals[g] = read_start(item(args[0], g), args[1], starts[g]);
        if (!goals[g] || !read_size(args[5], goals[g]->move_count, &previous)) return NULL;
    }
    Poller poller = {args[6], NULL};
    int status = kernel_search(goals, starts, goal_count, shortest, longest, previous, &results,
                               (Poll){poll_python, &poller});
    PyObject *list = finish(&poller, status) ? PyList_New((Py_ssize_t)results.count) : NULL;
    for (size_t at = 0; list && at < results.count; at++) {
        PyObject *tuple = found_tuple(&results.found[at], results.length);
        if (!tuple || PyList_SetItem(list, (Py_ssize_t)at, tuple) < 0) Py_CLEAR(list);
    }
    free(results.found);
    return list;
}

/* spell(path, words) */

static PyObject *spell(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count) {
    const uint8_t *path, *words, *chosen[MAX_DEPTH];
    size_t length, size, end = 0;
    char text[MAX_DEPTH * WORD];
    if (count != 2) return PyErr_Format(PyExc_TypeError, "spell takes 2 arguments");
    if (!read_bytes(args[0], &path, &length) || !read_bytes(args[1], &words, &size) ||
        !require(length <= MAX_DEPTH, "the path is too long"))
        return NULL;
    for (size_t at = 0; at < length; at++) {
        if (!require(path[at] < size / WORD, "a move is out of range")) return NULL;
        const uint8_t *word = chosen[at] = words + path[at] * WORD;
        if (at && chosen[at - 1][0] == word[0] && chosen[at - 1][1] > word[1]) {
            chosen[at] = chosen[at - 1];
            chosen[at - 1] = word;
        }
    }
    for (size_t at = 0; at < length; at++) {
        memcpy(text + end, chosen[at] + 2, 2);
        end += chosen[at][3] == ' ' ? 1 : 2;
        text[end++] = ' ';
    }
    return PyUnicode_FromStringAndSize(text, end ? (Py_ssize_t)end - 1 : 0);
}

#ifndef CHECKSUM /* of these sources; setup.py defines it */
#define CHECKSUM 0UL
#endif

static PyObject *checksum(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args)) {
    return PyLong_FromUnsignedLong(CHECKSUM);
}

static PyMethodDef methods[] = {
    {"coordinate", coordinate, METH_VARARGS, NULL},
    {"goal", goal, METH_VARARGS, NULL},
    {"fill", fill, METH_VARARGS, NULL},
    {"distance", (PyCFunction)(void (*)(void))distance, METH_FASTCALL, NULL},
    {"search", (PyCFunction)(void (*)(void))search, METH_FASTCALL, NULL},
    {"spell", (PyCFunction)(void (*)(void))spell, METH_FASTCALL, NULL},
    {"checksum", checksum, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef_Slot slots[] = {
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
};

PyMODINIT_FUNC PyInit__native(void) { return PyModuleDef_Init(&definition); }
