/* The server's command line. */
#ifndef SERVER_SYSTEM_OPTIONS_H
#define SERVER_SYSTEM_OPTIONS_H

#include "proto/name.h"
#include "proto/option.h"
#include "server/base/config.h"

struct port {
    uint16_t number;
    bool or_next;     /* written 2048+ */
    const char *flag; /* that gave it */
};

struct options {
    struct config config;
    const char *bind;    /* NULL for every address */
    const char *records; /* NULL for none */
    const char *url;     /* of the page, as given; or NULL */
    const char *proxy;   /* the addresses, as given; or NULL */
    struct port port, web_port;
    bool web;
    bool fresh;
    bool no_discovery;
    bool exit_when_empty;
    char title[TITLE_BYTES_MAX + 1];
};

/* Exits after --help, --version or a usage error. */
void options_parse(struct options *options, char **argv);

#endif
