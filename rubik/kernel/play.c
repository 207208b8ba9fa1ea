/* Playing permutations on a state, by their numbers or by their names in a text. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdlib.h>
#include <string.h>

#include "kernel.h"

#if defined(__GNUC__) && defined(__x86_64__) && !defined(PORTABLE)
#define SHUFFLES
#include <tmmintrin.h>
#endif

enum { SLOTS = 1024, LONGEST_NAME = 3, LONGEST_TEXT = 10000, LANE = 16, LANES = WIDTH / LANE };

static const char PLAYER[] = "player";

typedef struct Player Player;
/* The one permutation that does what these do, in their order. */
typedef void (*Compose)(const Player *player, const uint8_t *numbers, size_t count, uint8_t *whole);

struct Player {
    size_t count;
    Compose compose;
    uint32_t names[SLOTS]; /* a hash table; 0 is a free slot */
    uint8_t numbers[SLOTS];
    struct {
        uint8_t count, places[WIDTH], images[WIDTH]; /* of the places that it changes */
        uint8_t picks[LANES][WIDTH]; /* for shuffles: each image within a lane, or none (0x80) */
    } moves[MAX_WORDS];
};

/* From the last move to the first, so that a move touches only the places that it changes. */
static void compose_places(const Player *player, const uint8_t *numbers, size_t count,
                           uint8_t *whole) {
    for (size_t place = 0; place < WIDTH; place++) whole[place] = (uint8_t)place;
    while (count--) {
        const uint8_t *places = player->moves[numbers[count]].places;
        const uint8_t *images = player->moves[numbers[count]].images;
        size_t changed = player->moves[numbers[count]].count;
        uint8_t taken[WIDTH];
        for (size_t at = 0; at < changed; at++) taken[at] = whole[images[at]];
        for (size_t at = 0; at < changed; at++) whole[places[at]] = taken[at];
    }
}

#ifdef SHUFFLES
__attribute__((target("ssse3"))) static void
compose_lanes(const Player *player, const uint8_t *numbers, size_t count, uint8_t *whole) {
    __m128i now[LANES], next[LANES];
    const __m128i first = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    for (int to = 0; to < LANES; to++)
        now[to] = _mm_add_epi8(first, _mm_set1_epi8((char)(to * LANE)));
    while (count--) {
        for (int to = 0; to < LANES; to++) {
            next[to] = _mm_setzero_si128();
            for (int from = 0; from < LANES; from++) {
                const void *picks = player->moves[numbers[count]].picks[from] + to * LANE;
                next[to] =
                    _mm_or_si128(next[to], _mm_shuffle_epi8(now[from], _mm_loadu_si128(picks)));
            }
        }
        for (int to = 0; to < LANES; to++) now[to] = next[to];
    }
    memcpy(whole, now, WIDTH);
}
#endif

static size_t slot_of(const Player *player, uint32_t name) {
    size_t slot = name * 2654435761u >> 22;
    while (player->names[slot] && player->names[slot] != name) slot = (slot + 1) % SLOTS;
    return slot;
}

/* Split a text into the numbers of its words. Returns their count; 0 if it is not such a text. */
static size_t read_words(const Player *player, const uint8_t *text, size_t size, uint8_t *numbers) {
    size_t count = 0;
    for (size_t at = 0; at < size && text[at] > ' '; at++) { /* the text ends with a NUL */
        uint32_t second = text[at + 1], has_second = second > ' ';
        uint32_t third = text[at + 1 + has_second], has_third = third > ' ';
        uint32_t name = text[at] | (second << 8 & -has_second) | (third << 16 & -has_third);
        size_t slot = slot_of(player, name);
        if (!player->names[slot]) break;
        numbers[count++] = player->numbers[slot];
        at += 1 + has_second + has_third;
        if (at == size) return count;
        if (text[at] != ' ') break;
    }
    return 0;
}

static void add_move(Player *player, size_t number, const uint8_t *permutation) {
    memset(player->moves[number].picks, 0x80, sizeof player->moves[number].picks);
    for (size_t place = 0; place < WIDTH; place++) {
        uint8_t image = permutation[place];
        player->moves[number].picks[image / LANE][place] = image % LANE;
        if (image == place) continue;
        player->moves[number].places[player->moves[number].count] = (uint8_t)place;
        player->moves[number].images[player->moves[number].count++] = image;
    }
}

static void free_player(PyObject *capsule) { free(PyCapsule_GetPointer(capsule, PLAYER)); }

static PyObject *player(PyObject *Py_UNUSED(module), PyObject *args) {
    const uint8_t *names, *permutations;
    Py_ssize_t names_size, size;
    if (!PyArg_ParseTuple(args, "y#y#", &names, &names_size, &permutations, &size)) return NULL;
    int is_sound =
        size % WIDTH == 0 && size <= MAX_WORDS * WIDTH && names_size == size / WIDTH * LONGEST_NAME;
    for (Py_ssize_t at = 0; at < size; at++) is_sound &= permutations[at] < WIDTH;
    if (!is_sound) return PyErr_Format(PyExc_ValueError, "a player's buffers do not fit");
    Player *made = calloc(1, sizeof *made);
    if (!made) return PyErr_NoMemory();
    made->count = (size_t)size / WIDTH;
    made->compose = compose_places;
#ifdef SHUFFLES
    if (__builtin_cpu_supports("ssse3")) made->compose = compose_lanes;
#endif
    for (size_t number = 0; number < made->count; number++) {
        const uint8_t *letters = names + number * LONGEST_NAME;
        uint32_t name = 0;
        for (size_t at = 0; at < LONGEST_NAME && letters[at] > ' '; at++)
            name |= (uint32_t)letters[at] << 8 * at;
        made->numbers[slot_of(made, name)] = (uint8_t)number;
        made->names[slot_of(made, name)] = name;
        add_move(made, number, permutations + number * WIDTH);
    }
    PyObject *capsule = PyCapsule_New(made, PLAYER, free_player);
    if (!capsule) free(made);
    return capsule;
}

static PyObject *played(const Player *by, PyObject *state, const uint8_t *numbers, size_t count) {
    char *before;
    Py_ssize_t size;
    uint8_t whole[WIDTH];
    if (PyBytes_AsStringAndSize(state, &before, &size) < 0) return NULL;
    PyObject *result = PyBytes_FromStringAndSize(NULL, size);
    if (!result) return NULL;
    by->compose(by, numbers, count, whole);
    uint8_t *after = (uint8_t *)PyBytes_AsString(result);
    for (Py_ssize_t at = 0; at < size; at++) {
        uint8_t place = (uint8_t)before[at];
        after[at] = place < WIDTH ? whole[place] : place;
    }
    return result;
}

static PyObject *play(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count) {
    if (count != 3) return PyErr_Format(PyExc_TypeError, "play takes 3 arguments");
    const Player *by = PyCapsule_GetPointer(args[0], PLAYER);
    if (!by) return NULL;
    Py_ssize_t size = 0;
    const char *text = PyUnicode_Check(args[2]) ? PyUnicode_AsUTF8AndSize(args[2], &size) : "";
    if (!text) PyErr_Clear(); /* a lone surrogate is no word */
    uint8_t numbers[LONGEST_TEXT / 2];
    size_t words = text && size < LONGEST_TEXT
                       ? read_words(by, (const uint8_t *)text, (size_t)size, numbers)
                       : 0;
    return words ? played(by, args[1], numbers, words) : Py_NewRef(Py_None);
}

static PyObject *permute(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count) {
    if (count != 3) return PyErr_Format(PyExc_TypeError, "permute takes 3 arguments");
    const Player *by = PyCapsule_GetPointer(args[0], PLAYER);
    char *numbers;
    Py_ssize_t size;
    if (!by || PyBytes_AsStringAndSize(args[2], &numbers, &size) < 0) return NULL;
    for (Py_ssize_t at = 0; at < size; at++)
        if ((uint8_t)numbers[at] >= by->count)
            return PyErr_Format(PyExc_ValueError, "a move is out of range");
    return played(by, args[1], (const uint8_t *)numbers, (size_t)size);
}

static PyObject *label(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count) {
    char *state, *labels, text[WIDTH];
    Py_ssize_t size, label_count;
    if (count != 2) return PyErr_Format(PyExc_TypeError, "label takes 2 arguments");
    if (PyBytes_AsStringAndSize(args[0], &state, &size) < 0 ||
        PyBytes_AsStringAndSize(args[1], &labels, &label_count) < 0)
        return NULL;
    if (size > WIDTH || size != label_count)
        return PyErr_Format(PyExc_ValueError, "a state needs a label for each item");
    memset(text, ' ', WIDTH);
    for (Py_ssize_t at = 0; at < size; at++) text[(uint8_t)state[at] % WIDTH] = labels[at];
    return PyUnicode_DecodeLatin1(text, size, NULL);
}

PyMethodDef play_methods[] = {
    {"label", (PyCFunction)(void (*)(void))label, METH_FASTCALL, NULL},
    {"player", player, METH_VARARGS, NULL},
    {"play", (PyCFunction)(void (*)(void))play, METH_FASTCALL, NULL},
    {"permute", (PyCFunction)(void (*)(void))permute, METH_FASTCALL, NULL},
    {NULL, NULL, 0, NULL},
};
