/* A fight over a loopback socket. The host sends each list of options, and a second process sends a number
 * back. The other side is left to the built-in tactics. */
#define _POSIX_C_SOURCE 200809L
#include <arpa/inet.h>
#include <fray/fray.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const fray_command *ask_remote(void *connection, fray_encounter *fight)
{
    char line[32];
    for (int i = 0, count = fray_encounter_list_options(fight, NULL); i < count; i++)
        dprintf(fileno(connection), "%s\n", fray_encounter_option_label(fight, i));
    dprintf(fileno(connection), "\n");
    return fgets(line, sizeof line, connection) ? fray_encounter_option(fight, (int)strtol(line, NULL, 10))
                                                : NULL;
}

/* It makes the first attack on offer, or else takes the last option, which ends the turn. */
static int play_remotely(struct sockaddr_in address)
{
    int own = socket(AF_INET, SOCK_STREAM, 0), count = 0, attack = -1;
    FILE *connection =
        connect(own, (struct sockaddr *)&address, sizeof address) == 0 ? fdopen(own, "r") : NULL;
    for (char line[512]; connection && fgets(line, sizeof line, connection); count++) {
        if (attack < 0 && strncmp(line, "attack", strlen("attack")) == 0)
            attack = count;
        if (*line == '\n') {
            dprintf(own, "%d\n", attack < 0 ? count - 1 : attack);
            count = attack = -1;
        }
    }
    return !connection || fclose(connection) != 0;
}

static int host(FILE *connection)
{
    fray_error error;
    fray_scenario *scenario = fray_scenario_new(&error);
    bool made = scenario && fray_scenario_add_side(scenario, "remote", &error) &&
                fray_scenario_add_character(scenario, "fighter", 5, &error) &&
                fray_scenario_add_side(scenario, "wolves", &error) &&
                fray_scenario_add_members(scenario, "wolf", 2, &error) &&
                fray_scenario_finish(scenario, &error);
    fray_encounter *fight = made ? fray_encounter_new(scenario, 1, 0, &error) : NULL;
    bool played = fight &&
                  fray_encounter_control(fight, "remote", ask_remote, ask_remote, connection, &error) &&
                  fray_encounter_run(fight, NULL, NULL, &error);
    if (played)
        printf("Winner: %s\n", fray_encounter_winner(fight) ? fray_encounter_winner(fight) : "no one");
    else
        fprintf(stderr, "%s\n", error.message);
    fray_encounter_free(fight);
    fray_scenario_free(scenario);
    return fclose(connection) != 0 || !played;
}

int main(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    pid_t child = -1;
    if (bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 1) == 0 &&
        getsockname(listener, (struct sockaddr *)&address, &size) == 0 && (child = fork()) == 0)
        return play_remotely(address);
    FILE *connection = child > 0 ? fdopen(accept(listener, NULL, NULL), "r") : NULL;
    if (!connection)
        perror("socket");
    return connection ? host(connection) : 1;
}
