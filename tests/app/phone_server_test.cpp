#include <regex>
#include <set>

#include "app/web/gate.hpp"
#include "app/web/request_budget.hpp"
#include "tests/app/shared_table.hpp"

namespace ohhell::test {
namespace {

bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

struct Served : SharedSitting {
    Served() { share(start(three_hands(), {"Annabel", "Ben", "Cy"})); }

    void check_refused(const std::string& request, int status, const std::string& naming = "") {
        CAPTURE(request.substr(0, 200));
        const HttpAnswer answer = ask(request);
        CHECK(answer.status == status);
        CHECK(has(answer.body, naming));
        CHECK_FALSE(has(answer.body, "Annabel"));
    }
};

TEST_CASE("an address and a port are read strictly") {
    CHECK(must(Endpoint::parse("192.168.1.20:4355")).text() == "192.168.1.20:4355");
    CHECK(must(Endpoint::parse("127.0.0.1:0")).port == Port::any_free);
    for (const char* typed :
         {"", ":", "192.168.1.20", "192.168.1:80", "192.168.1.256:80", "192.168.01.2:80", "10.0.0.1:65536",
          "10.0.0.1:-1", "10.0.0.1:80x", "localhost:80", "[::1]:80", "10.0.0.1.2:80"})
        CHECK_MESSAGE(!Endpoint::parse(typed), std::string(typed));
}

TEST_CASE("only private networks are offered, and the one with the router first") {
    const auto network = [](const char* address, bool has_gateway = false) {
        return Network{must(NetworkAddress::parse(address)), "", has_gateway};
    };
    Strings offered;
    for (const Network& each :
         home_networks_among({network("127.0.0.1"), network("169.254.3.4"), network("172.17.0.1"),
                              network("172.32.0.1"), network("172.15.0.1"), network("203.0.113.9", true),
                              network("192.168.56.1"), network("10.0.0.7", true)}))
        offered.push_back(each.address.text());
    CHECK(offered == Strings{"10.0.0.7", "192.168.56.1", "172.17.0.1", "169.254.3.4"});
    CHECK(std::ranges::count(connected_networks(), loopback_address, &Network::address) == 1);
}

TEST_CASE("a phone gets the first of our languages that it lists") {
    CHECK(web::language_for("de-CH,de;q=0.9,en;q=0.8") == "de");
    CHECK(web::language_for("fy, nl;q=0.8, en;q=0.5") == "nl");
    CHECK(web::language_for("est,fil") == "en");
    CHECK(web::language_for("") == "en");
}

TEST_CASE_FIXTURE(Served, "each start has two new keys, and stopping ends both") {
    const PhoneLinks first = links();
    const PhoneClient table(first.table);
    const PhoneClient scorer(first.scorer);
    CHECK(has(ask(table.view_request()).body, "Annabel"));
    HttpCall waiting(
        first.endpoint,
        scorer.view_request("&seen=" + std::to_string(TestPhone(*this, first.scorer).version())));
    sharing->stop();
    CHECK_FALSE(sharing->links());
    CHECK(waiting.answer().status == 0);
    CHECK_THROWS(HttpCall(first.endpoint));

    sharing->start(first.endpoint);
    const std::set all{first.table, first.scorer, links().table, links().scorer};
    CHECK(all.size() == 4);
    for (const std::string& link : all)
        CHECK(std::regex_match(link, std::regex(R"(http://127\.0\.0\.1:\d+/[0-9a-f]{32})")));
    check_refused(table.view_request(), 404);
    check_refused(scorer.tap_request("number:0", 1), 404);
}

TEST_CASE_FIXTURE(Served, "it listens on one private address, and a start that fails changes nothing") {
    const PhoneLinks before = links();
    CHECK_THROWS_WITH_AS(sharing->start(must(Endpoint::parse("0.0.0.0:0"))),
                         doctest::Contains("not a private address"), CannotShare);
    CHECK_THROWS_WITH_AS(sharing->start(before.endpoint), doctest::Contains("Another program is using"),
                         CannotShare);
    CHECK(links().table == before.table);
    CHECK_THROWS(HttpCall(Endpoint{must(NetworkAddress::parse("127.0.0.2")), before.endpoint.port}));
}

TEST_CASE_FIXTURE(Served, "without a key nothing of the game is given, and no file with one") {
    const PhoneClient phone(links().table);
    std::string nearly = phone.key();
    nearly.back() = nearly.back() == '0' ? '1' : '0';
    const std::string query = "/view?phone=" + std::string(32, 'a');
    for (const std::string& target :
         Strings{"/", "", query, "/" + query, "/" + nearly, "/" + nearly + query,
                 "/" + phone.key().substr(1) + query, "/index.html", "/history.db", "/../history.db",
                 "/" + phone.key() + "/history.db", "/" + phone.key() + "/../../etc/passwd",
                 "/" + phone.key() + "/games/1"})
        check_refused(phone.request("GET", target), target.empty() ? 400 : 404);
    check_refused(PhoneClient(links().table, "de").request("GET", "/"), 404, "Scanne den Code");
}

TEST_CASE_FIXTURE(Served, "the Host header must be the link's own") {
    const PhoneClient phone(links().table);
    const std::string right = "Host: " + links().endpoint.text() + "\r\n";
    for (const std::string& wrong : Strings{"", "Host: example.com\r\n", "Host: 127.0.0.1\r\n",
                                            "Host: 127.0.0.1:1\r\n", right + "Host: example.com\r\n"}) {
        std::string request = phone.view_request();
        check_refused(request.replace(request.find(right), right.size(), wrong), 421, "Host");
    }
}

TEST_CASE_FIXTURE(Served, "the page is under 100 KB, and may load and run only what is ours") {
    const PhoneClient phone(links().table);
    std::size_t bytes = 0;
    for (const std::string& name : Strings{phone.key(), "page.css", "colours.css", "main.js", "laptop.js",
                                           "screens.js", "elements.js", "ohhell.svg"}) {
        const HttpAnswer answer = ask(phone.request("GET", '/' + name));
        CHECK(answer.status == 200);
        CHECK(has(answer.headers,
                  "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self';"));
        CHECK_FALSE(has(answer.headers, "unsafe"));
        bytes += answer.body.size();
    }
    CHECK(bytes < 100'000);
}

TEST_CASE_FIXTURE(Served, "a request that is malformed or too large is refused, with the limit named") {
    const PhoneClient phone(links().scorer);
    const auto padded_to = [&](std::size_t bytes) {
        std::string request = phone.view_request();
        const std::string name = "Padding: \r\n";
        return request.insert(request.find("Host"),
                              "Padding: " + std::string(bytes - request.size() - name.size(), 'x') + "\r\n");
    };
    CHECK(ask(padded_to(8192)).status == 200);
    check_refused(padded_to(8193), 431, "8 KB");
    check_refused("GET /" + std::string(20'000, 'x'), 431, "8 KB");
    CHECK(TestPhone(*this, links().scorer).tap(std::string(4096, 'x')) == 403);
    check_refused(phone.tap_request(std::string(4097, 'x'), 1), 413, "4 KB");
    check_refused("POST / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n", 413, "4 KB");
    for (const char* request : {"hello\r\n\r\n", "GET / HTTP/9\r\n\r\n", "GET / HTTP/1.1\r\nno colon\r\n\r\n",
                                "POST / HTTP/1.1\r\nContent-Length: -1\r\n\r\n",
                                "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"})
        check_refused(request, 400);
    check_refused(phone.request("GET", '/' + phone.key() + "/view?phone=me"), 400);
    check_refused(phone.request("POST", '/' + phone.key() + "/tap?phone=" + std::string(32, 'a'), "number:0"),
                  400);
    check_refused(phone.request("GET", '/' + phone.key() + "/tap?seen=1&phone=" + std::string(32, 'a')), 405);
    check_refused(phone.request("DELETE", '/' + phone.key()), 405);
    CHECK_FALSE(live->game().round(round_at(0)).begun());
}

TEST_CASE_FIXTURE(Served, "a slow request is dropped, and meanwhile the phones play on") {
    TestPhone scorer(*this, links().scorer);
    HttpCall slow(links().endpoint, "GET / HTTP/1.1\r\n");
    const std::string request = scorer.client().tap_request("number:1", scorer.version());
    HttpCall in_pieces(links().endpoint, request.substr(0, request.size() - 1));
    scorer.look();
    CHECK_FALSE(slow.has_answer());
    in_pieces.send(request.substr(request.size() - 1));
    CHECK(answer_to(in_pieces).status == 200);
    HttpCall waiting(links().endpoint,
                     scorer.client().view_request("&seen=" + std::to_string(scorer.look().version())));
    CHECK(answer_to(waiting).status == 204);
    slow.send("Still: here\r\n");
    const HttpAnswer answer = answer_to(slow);
    CHECK(answer.status == 408);
    CHECK(has(answer.body, "10 seconds"));
}

TEST_CASE_FIXTURE(Served, "past 64 connections the idle ones give way, and no phone does") {
    TestPhone watcher(*this, links().table);
    HttpCall waiting(links().endpoint,
                     watcher.client().view_request("&seen=" + std::to_string(watcher.version())));
    TestPhone scorer(*this, links().scorer);
    std::vector<HttpCall> idle;
    for (int i = 0; i < 70; ++i) idle.emplace_back(links().endpoint);
    const HttpAnswer refusal = answer_to(idle.front());
    CHECK(refusal.status == 503);
    CHECK(has(refusal.body, "64 connections"));
    CHECK(scorer.tap("number:1") == 200);
    CHECK(has(answer_to(waiting).body, "Ben to bid"));
    CHECK_FALSE(idle.back().has_answer());
}

TEST_CASE_FIXTURE(Served, "a phone that asks too often is refused, and the others are not") {
    const PhoneClient eager(links().table);
    HttpAnswer refusal;
    for (int burst = 0; burst < 20 && refusal.status == 0; ++burst) {
        std::vector<HttpCall> calls;
        for (int i = 0; i < 55; ++i) calls.emplace_back(links().endpoint, eager.view_request());
        for (HttpCall& call : calls) {
            if (const HttpAnswer answer = answer_to(call); answer.status == 429) refusal = answer;
        }
    }
    CHECK(has(refusal.body, "50 requests a second"));
    CHECK(TestPhone(*this, links().scorer).tap("number:0") == 200);
}

TEST_CASE("one address cannot get round the limit by making up phones") {
    web::RequestBudget budget;
    const auto at = std::chrono::steady_clock::now();
    int allowed = 0;
    for (int i = 0; i < 2000; ++i)
        allowed += budget.allows(loopback_address, {web::Link::table, std::to_string(i)}, at) ? 1 : 0;
    CHECK(allowed == 300);
    CHECK(budget.allows(must(NetworkAddress::parse("127.0.0.2")), {}, at));
    CHECK(budget.allows(loopback_address, {}, at + std::chrono::seconds(1)));
}

}  // namespace

}  // namespace ohhell::test
