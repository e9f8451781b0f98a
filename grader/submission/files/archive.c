/* Unpacks into memory with libarchive, so that no entry ever touches the disk by its own name. */
#include "grader/submission/files/archive.h"

#include "grader/submission/files/paths.h"

bool is_archive(const char *path) {
    return name_matches(pz_span_of(path_name(path)), WORDS("*.zip", "*.tar", "*.tar.gz", "*.tgz"));
}

#ifdef WITH_ARCHIVE

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <sys/stat.h>

/* These count litter too, which takes time to pass over. They leave room for a venv/. */
enum { MAX_ENTRIES = 100000, MAX_UNPACKED_MIB = 1024, CHUNK_SIZE = 64 * 1024 };

static bool refuse_damaged(struct archive *reader, pz_judgement *refusal) {
    const char *cause = archive_error_string(reader);
    return pz_judge(refusal, PZ_COMPILE_ERROR,
                    "the archive cannot be read (%.200s); make it again, as a .zip or a .tar.gz "
                    "with no password",
                    cause ? cause : "it is damaged");
}

/* Counts what comes out, since a header may understate it. */
static bool read_content(struct archive *reader, const char *path, bool is_executable,
                         file_list *files, pz_judgement *refusal) {
    pz_text content = {0};
    char chunk[CHUNK_SIZE];
    la_ssize_t size;
    bool is_read;
    do {
        size = archive_read_data(reader, chunk, sizeof chunk);
        is_read = size < 0 ? refuse_damaged(reader, refusal)
                           : file_list_has_room(files, path, content.size + (size_t)size, refusal);
        pz_text_add_span(&content, (pz_span){chunk, is_read ? (size_t)size : 0});
    } while (is_read && size > 0 && !content.failed);
    files->memory->failed |= content.failed;
    if (is_read) {
        file_list_add_copy(files, path, pz_text_span(&content), is_executable);
    }
    pz_text_free(&content);
    return is_read;
}

static bool read_entry(struct archive *reader, struct archive_entry *entry, file_list *files,
                       pz_judgement *refusal) {
    const char *name = archive_entry_pathname(entry);
    if (!name || archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry)) {
        return true;
    }
    const char *path = path_normalize(files->memory, name);
    if (!path || !*path) {
        return pz_judge(refusal, PZ_COMPILE_ERROR,
                        "the archive holds %.200s, which lies outside it; make it again from "
                        "within your folder",
                        name);
    }
    return is_litter(path) ||
           read_content(reader, path, archive_entry_perm(entry) & S_IXUSR, files, refusal);
}

static bool read_entries(struct archive *reader, file_list *files, pz_judgement *refusal) {
    int64_t bytes_left = (int64_t)MAX_UNPACKED_MIB << 20;
    for (size_t count = 1;; count++) {
        struct archive_entry *entry;
        int status = archive_read_next_header(reader, &entry);
        if (status == ARCHIVE_EOF) {
            return true;
        }
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
            return refuse_damaged(reader, refusal);
        }
        if (count > MAX_ENTRIES || archive_entry_size(entry) > bytes_left) {
            return pz_judge(refusal, PZ_COMPILE_ERROR,
                            "the archive has more than %d entries or %d MiB; leave out data and "
                            "build products",
                            MAX_ENTRIES, MAX_UNPACKED_MIB);
        }
        bytes_left -= archive_entry_size(entry);
        if (!read_entry(reader, entry, files, refusal)) {
            return false;
        }
    }
}

bool archive_unpack(const char *path, file_list *files, pz_judgement *refusal) {
    struct archive *reader = archive_read_new();
    if (!reader) {
        return pz_judge_out_of_memory(refusal);
    }
    /* libarchive gives names in the locale's encoding, and drops those that it cannot spell. */
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL), before = uselocale(utf8);
    archive_read_support_format_zip(reader);
    archive_read_support_format_tar(reader);
    archive_read_support_filter_gzip(reader);
    bool is_read = archive_read_open_filename(reader, path, CHUNK_SIZE) == ARCHIVE_OK
                       ? read_entries(reader, files, refusal)
                       : refuse_damaged(reader, refusal);
    archive_read_free(reader);
    uselocale(before);
    if (utf8) {
        freelocale(utf8);
    }
    return is_read;
}

#else

bool archive_unpack(const char *path, file_list *files, pz_judgement *refusal) {
    (void)files;
    return pz_judge(refusal, PZ_GRADER_ERROR,
                    "this puzzled-grade was built without libarchive; unpack %.200s first, or "
                    "install libarchive-dev and build again",
                    path);
}

#endif
