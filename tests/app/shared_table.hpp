#pragma once

#include <memory>
#include <nlohmann/json.hpp>
#include <string>

#include "tests/app/sitting.hpp"
#include "tests/phones/client.hpp"

namespace ohhell::test {

/// A session that is shared on loopback.
struct SharedSitting : Sitting {
    std::unique_ptr<PhoneSharing> sharing = loopback_sharing(loop);
    std::shared_ptr<LiveGame> live;

    void share(std::shared_ptr<LiveGame> game) {
        live = std::move(game);
        sharing->follow(live, Settings());
        if (!sharing->links()) sharing->start(Endpoint{loopback_address});
    }
    [[nodiscard]] PhoneLinks links() const { return must(sharing->links()); }

    HttpAnswer answer_to(HttpCall& call) {
        loop.run_until([&] { return call.has_answer(); });
        return call.answer();
    }
    HttpAnswer ask(const std::string& request) {
        HttpCall call(links().endpoint, request);
        return answer_to(call);
    }
};

/// Does what the page does, a step at a time.
class TestPhone {
public:
    TestPhone(SharedSitting& sitting, const std::string& link, const std::string& language = "en")
        : sitting_(sitting), client_(link, language) {
        look();
    }

    [[nodiscard]] const PhoneClient& client() const { return client_; }
    [[nodiscard]] int version() const { return view_.at("version"); }
    /// A part of what it shows, by a JSON pointer below "/game".
    [[nodiscard]] nlohmann::json shows(const std::string& pointer) const {
        return view_.at(nlohmann::json::json_pointer("/game" + pointer));
    }
    [[nodiscard]] std::string banner() const { return shows("/controls/prompt/title"); }

    TestPhone& look(const std::string& tab = "table") {
        view_ = nlohmann::json::parse(sitting_.ask(client_.view_request("&tab=" + tab)).body);
        return *this;
    }
    /// On what it last saw. Returns the HTTP status.
    int tap(const std::string& button) {
        const HttpAnswer answer = sitting_.ask(client_.tap_request(button, version()));
        view_ = nlohmann::json::parse(answer.body);
        return answer.status;
    }
    void taps(const Strings& buttons) {
        for (const std::string& button : buttons) REQUIRE_MESSAGE(look().tap(button) == 200, button);
    }

private:
    SharedSitting& sitting_;
    PhoneClient client_;
    nlohmann::json view_;
};

}  // namespace ohhell::test
