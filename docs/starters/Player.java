// A Pegrace player. Run it, on Java 17 or later, with:  java Player.java ROOM_LINK NAME
//
// Improve chooseGuess. The rest talks to the server, as docs/protocol.md describes.
import java.io.IOException;
import java.net.URI;
import java.net.http.*;
import java.nio.file.*;
import java.time.Duration;
import java.util.*;
import java.util.regex.*;

public class Player {
    static final Random RANDOM = new Random();

    /**
     * The next guess. This one is random, and learns nothing from the scores so far.
     * A row has row.text("guess"), and row.get("score") with number("exact") and number("misplaced"),
     * or in the number game text("hint"): "high", "low" or "correct".
     */
    static String chooseGuess(Json rules, List<Json> rows) {
        if (rules.text("kind").equals("number")) {
            return "" + RANDOM.nextInt(rules.number("min"), rules.number("max") + 1);
        }
        String symbols = rules.text("symbols");
        String guess = "";
        while (guess.length() < rules.number("length")) {
            char symbol = symbols.charAt(RANDOM.nextInt(symbols.length()));
            if (rules.is("repeats") || guess.indexOf(symbol) < 0) guess += symbol;
        }
        return guess;
    }

    public static void main(String[] args) throws InterruptedException, IOException {
        if (args.length != 2 || !args[0].matches("https?://\\S+")) stop("Usage: java Player.java ROOM_LINK NAME");
        String room = args[0].replaceFirst("/([^/]+)/*$", "/api/rooms/$1");
        String joining = "{\"name\":" + quote(args[1]) + ",\"requestId\":\"" + seatId(room, args[1]) + "\"}";
        String token = call(room + "/players", null, joining).text("token");
        System.out.println("Joined. Waiting for a round.");
        int seq = -1;
        while (true) {
            Json view = call(room + "?scope=own&after=" + seq, token, null).get("view");
            seq = view.number("seq");
            int round = view.number("round");
            String phase = view.text("phase");
            Json you = view.get("you");
            Json me = view.get("players").items.stream()
                .filter(player -> player.number("id") == you.number("id")).findFirst().orElseThrow();
            if (phase.equals("playing") && me.text("status").equals("playing") && !view.is("paused")) {
                List<Json> rows = you.get("rows").items;
                String guess = chooseGuess(view.get("rules"), rows);
                int row = rows.size() + 1;
                String turn = "{\"guess\":" + quote(guess) + ",\"round\":" + round + ",\"row\":" + row + "}";
                Json score = call(room + "/round/guess", token, turn).get("score");
                if (score != null) System.out.println("Round " + round + ", guess " + row + ": " + guess + " " + score);
            } else if (view.get("can").toString().contains("round:ready") && phase.matches("lobby|results") && !me.is("ready")) {
                call(room + "/round/ready", token, "{\"round\":" + (round + 1) + "}");
            }
        }
    }

    /** The same id gets the same seat, so a program that is run again plays on. Keep the file private. */
    static UUID seatId(String room, String name) throws IOException {
        Path file = Path.of(".pegrace-key");
        if (!Files.exists(file)) Files.writeString(file, UUID.randomUUID().toString());
        return UUID.nameUUIDFromBytes((Files.readString(file) + " " + room + " " + name).getBytes());
    }

    static final HttpClient HTTP = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** These refusals mean that the room has just moved on: the next view shows how. */
    static final String MOVED_ON = "wrong_phase|wrong_round|wrong_row|no_guesses_left|paused";

    /** Sends a request until it is answered. Each one that we send is safe to send twice. */
    static Json call(String url, String token, String body) throws InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url)).timeout(Duration.ofSeconds(40));
        if (token != null) request.header("Authorization", "Bearer " + token);
        if (body != null) request.POST(HttpRequest.BodyPublishers.ofString(body));
        while (true) {
            try {
                HttpResponse<String> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
                if (response.statusCode() != 429 && response.statusCode() < 500 && response.body().startsWith("{")) {
                    Json answer = Json.parse(response.body());
                    Json error = answer.get("error");
                    if (error != null && !error.text("code").matches(MOVED_ON)) stop(error.text("message"));
                    return answer;
                }
            } catch (IOException down) {
                // The network or the server is down, and may come back.
            }
            System.err.println("No answer. Trying again...");
            Thread.sleep(1000);
        }
    }

    static String quote(String text) {
        return "\"" + text.replaceAll("[\"\\\\]", "\\\\$0").replaceAll("\\p{Cntrl}", " ") + "\"";
    }

    static void stop(String message) {
        System.err.println(message);
        System.exit(1);
    }

    /** As much of JSON as the server sends, since the JDK has no reader for it. */
    static class Json {
        static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[\\[\\]{}]|[^\\s,:\\[\\]{}]+");
        final Map<String, Json> fields = new LinkedHashMap<>();
        final List<Json> items = new ArrayList<>();
        String value;

        Json get(String key) { return fields.get(key); }
        String text(String key) { return get(key).value; }
        int number(String key) { return Integer.parseInt(text(key)); }
        boolean is(String key) { return get(key) != null && text(key).equals("true"); }
        public String toString() { return value != null ? value : (fields.isEmpty() ? items : fields).toString(); }

        static Json parse(String text) {
            return read(new ArrayDeque<>(TOKEN.matcher(text).results().map(MatchResult::group).toList()));
        }

        static Json read(Deque<String> tokens) {
            Json json = new Json();
            String token = tokens.pop();
            if (token.equals("{")) {
                while (!tokens.peek().equals("}")) json.fields.put(read(tokens).value, read(tokens));
                tokens.pop();
            } else if (token.equals("[")) {
                while (!tokens.peek().equals("]")) json.items.add(read(tokens));
                tokens.pop();
            } else {
                json.value = token.replaceAll("^\"|\"$", "").replaceAll("\\\\([\"\\\\])", "$1");
            }
            return json;
        }
    }
}
