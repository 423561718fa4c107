// Gives libFuzzer's bytes to all that a request passes through: the reader, the gate, and a table with a real
// game. An input is several requests, with a form feed between them.

#include <cstdint>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "app/session/session.hpp"
#include "app/web/gate.hpp"
#include "app/web/phone_table.hpp"
#include "model/rules/presets.hpp"
#include "model/text.hpp"
#include "tests/system/temp_folder.hpp"

namespace ohhell::web {
namespace {

const Keys known_keys{"table", "scorer"};
const Endpoint our_endpoint{loopback_address, Port{1}};

void insist(bool holds) {
    if (!holds) std::abort();
}

/// It drops the backups that the session asks for.
class IdleLoop : public EventLoop {
public:
    void post(std::function<void()> /*task*/) override {}
    void report(const std::exception_ptr& error) override { std::rethrow_exception(error); }
};

class FuzzedTable {
public:
    void receive(std::string_view bytes) {
        constexpr std::size_t longest_log = 300;
        if (!game_ || game_->record().log.size() > longest_log) start_next_game();
        // In two pieces, as a network may bring it.
        RequestReader reader;
        auto outcome = reader.read(bytes.substr(0, bytes.size() / 2));
        if (!outcome) outcome = reader.read(bytes.substr(bytes.size() / 2));
        if (!outcome) return;
        if (const auto* refusal = std::get_if<Response>(&*outcome))
            return insist(bytes_of(*refusal).starts_with("HTTP/1.1 4"));
        const auto& request = std::get<HttpRequest>(*outcome);
        auto routed = route(request, our_endpoint, known_keys);
        if (auto* wanted = std::get_if<PhoneRequest>(&routed)) {
            const std::string& key =
                wanted->phone.link == Link::scorer ? known_keys.scorer : known_keys.table;
            insist(request.host == "127.0.0.1:1" && request.target.starts_with('/' + key + '/'));
            pass_on(*wanted);
        }
    }

private:
    void pass_on(PhoneRequest& request) {
        // The fuzzer cannot know the present version, so 0 stands for it.
        if (request.seen == Version{}) request.seen = latest_;
        const Revision before = game_->saved().revision;
        const auto answer = [this](const Response& response) {
            latest_ = Version{nlohmann::json::parse(response.body).at("version").get<std::uint64_t>()};
        };
        // A phone hangs up after three more requests.
        table_.take(request, {answer, [this, number = ++requests_] { return number + 3 > requests_; }}, {});
        table_.answer_waiting_phones();
        if (game_->saved().revision == before) return;
        insist(request.tap.has_value());
        const Step* step = game_->saved().log.undoable();
        if (request.phone.link == Link::table)
            insist(step->move == MoveKind::make_call || step->find<Enter>()->phase == Phase::bid);
    }

    void start_next_game() {
        const Rules& rules = presets().at(games_++ % presets().size()).rules;
        std::vector<Name> names;
        for (const char* name : {"Ann", "<Ben>", "Zoë", "\"Dee\""})
            names.push_back(Name::parse(name).value());
        const auto started = session_.start({rules, {names, participant_at(0)}});
        if (!started) return start_next_game();
        game_ = *started;
        table_.follow(game_, Settings());
    }

    test::TempFolder folder_;
    IdleLoop loop_;
    Session session_{folder_ / "history.db", Settings(), loop_};
    std::shared_ptr<LiveGame> game_;
    PhoneTable table_{[] {}};
    std::size_t games_ = 0;
    std::size_t requests_ = 0;
    Version latest_{};
};

}  // namespace
}  // namespace ohhell::web

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static ohhell::web::FuzzedTable table;
    for (const std::string& request : ohhell::text::split({reinterpret_cast<const char*>(data), size}, '\f'))
        table.receive(request);
    return 0;
}
