/* Minesweeper in a terminal. The server draws the board, so this only turns lines into requests.
 *
 *     cc examples/mines.c -o mines $(pkg-config --cflags --libs libcurl libcjson)
 *     ./mines [URL [FIELDS]]      as in: ./mines http://127.0.0.1:8080 preset=advanced
 */
#include <cJSON.h>
#include <curl/curl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    URL_SIZE = 1024,      /* far more than an address, an id and an action take */
    TIMEOUT_SECONDS = 30, /* ends the wait for a server that has hung */
};

static const char USAGE[] = "Type click, mark or chord with a row and a column; or undo, or quit.";

static void print_problem(const char *reply) {
    cJSON *problem = cJSON_Parse(reply);
    const char *detail = cJSON_GetStringValue(cJSON_GetObjectItem(problem, "detail"));
    fprintf(stderr, "%s\n", detail ? detail : reply); /* a proxy's error need not be JSON */
    cJSON_Delete(problem);
}

/* Posts a form and prints the board. If that fails, prints why and returns false. */
static bool post(CURL *curl, const char *base, const char *path, const char *form) {
    char url[URL_SIZE];
    char *reply = NULL;
    size_t size = 0;
    if (snprintf(url, sizeof url, "%s/%s?format=text", base, path) >= URL_SIZE) {
        fputs("The URL is too long.\n", stderr);
        return false;
    }
    FILE *sink = open_memstream(&reply, &size);
    if (!sink) {
        perror("mines");
        return false;
    }
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_COPYPOSTFIELDS, form);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, sink);
    CURLcode result = curl_easy_perform(curl);
    if (fclose(sink) != 0) {
        result = CURLE_OUT_OF_MEMORY;
    }

    long status = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    bool succeeded = result == CURLE_OK && status / 100 == 2;
    if (succeeded) {
        fputs(reply, stdout);
    } else if (result == CURLE_OK) {
        print_problem(reply);
    } else {
        fprintf(stderr, "%s: %s\n", base, curl_easy_strerror(result));
    }
    free(reply);
    return succeeded;
}

/* The server checks the action and the cell, and its refusals say what it would accept. */
static void play(CURL *curl, const char *game) {
    char line[128];
    puts(USAGE);
    while (fgets(line, sizeof line, stdin)) {
        char action[16], row[16], col[16], form[64];
        int words = sscanf(line, " %15[a-z] %15[-0-9] %15[-0-9]", action, row, col);
        if (words == 3) {
            snprintf(form, sizeof form, "row=%s&col=%s", row, col);
            post(curl, game, action, form);
        } else if (words != 1) {
            puts(USAGE);
        } else if (strcmp(action, "quit") == 0) {
            return;
        } else {
            post(curl, game, action, "");
        }
    }
}

/* An address copied from a browser ends in a slash, and the paths bring their own. */
static const char *drop_last_slash(char *url) {
    char *slash = strrchr(url, '/');
    if (slash && slash[1] == '\0') {
        *slash = '\0';
    }
    return url;
}

int main(int argc, char **argv) {
    const char *server = argc > 1 ? drop_last_slash(argv[1]) : "http://127.0.0.1:8080";
    const char *fields = argc > 2 ? argv[2] : "";
    CURL *curl = curl_easy_init(); /* one handle, so that every move shares a connection */
    if (!curl) {
        fputs("libcurl did not start.\n", stderr);
        return EXIT_FAILURE;
    }
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)TIMEOUT_SECONDS);

    struct curl_header *location = NULL;
    bool started = post(curl, server, "mines", fields) &&
                   curl_easy_header(curl, "Location", 0, CURLH_HEADER, -1, &location) == CURLHE_OK;
    if (started) {
        char game[URL_SIZE];
        snprintf(game, sizeof game, "%s%s", server, location->value);
        printf("This game is %s\n", game);
        play(curl, game);
    }
    curl_easy_cleanup(curl);
    return started ? EXIT_SUCCESS : EXIT_FAILURE;
}
