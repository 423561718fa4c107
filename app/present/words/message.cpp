#include "app/present/words/message.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/house_words.hpp"
#include "app/present/words/rules_problem_words.hpp"
#include "app/present/words/tr.hpp"
#include "db/system/paths.hpp"
#include "db/system/places.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

struct RefusalWords {
    const std::vector<Player>& players;

    [[nodiscard]] std::string name(Participant who) const {
        return index_of(who) < players.size() ? players[index_of(who)].name.text() : tr("That player");
    }

    Message operator()(const refusal::TableSize& size) const {
        const std::string limit =
            tr("A game takes {} to {} players.", limits::min_players, limits::max_players);
        return {size.players < limits::min_players ? tr("Too few players") : tr("Too many players"), limit};
    }
    Message operator()(const refusal::RepeatedName& twice) const {
        return {tr("{} is in seat {} and in seat {}", twice.name.text(), twice.first_seat, twice.second_seat),
                tr("Each player needs a name of their own.")};
    }
    Message operator()(const refusal::GameOver& /*over*/) const {
        return {tr("The game is over"), tr("Undo reopens it.")};
    }
    Message operator()(const refusal::RoundNotOpen& shut) const {
        return {tr("Round {} is not in play", number_of(shut.round))};
    }
    Message operator()(const refusal::NotInRound& absent) const {
        return {tr("{} is not in this round", name(absent.who))};
    }
    Message operator()(const refusal::HandSize& size) const {
        return {tr("A hand cannot have {}", cards_text(size.cards)),
                tr("Hands run from 1 to {} cards.", limits::max_cards)};
    }
    Message operator()(const refusal::OutOfRange& entry) const {
        if (entry.phase == Phase::bid) {
            return {tr("{} cannot bid {}", name(entry.who), entry.number),
                    tr("With {}, a bid runs from 0 to {}.", cards_text(entry.cards), entry.cards)};
        }
        return {tr("{} cannot take {} of {}", name(entry.who), tricks_text(entry.number), entry.cards),
                tr("With {}, the tricks taken run from 0 to {}.", cards_text(entry.cards), entry.cards)};
    }
    Message operator()(const refusal::PointsOutOfRange& entry) const {
        return {tr("{} cannot get {} points", name(entry.who), entry.points),
                tr("The limit for one hand is ±{}.", limits::max_points)};
    }
    Message operator()(const refusal::Awaited& awaited) const {
        if (awaited.phase == Phase::bid)
            return {tr("{} has yet to bid", name(awaited.who)), tr("That bid comes first.")};
        return {tr("{}’s tricks are missing", name(awaited.who))};
    }
    Message operator()(const refusal::ForbiddenBid& bid) const {
        return {tr("Refused: {} may not bid {}", name(bid.who), bid.bid),
                bid.line
                    ? as_sentence(reason_of(*bid.line)) + ' ' + tr("Ask {} for another bid.", name(bid.who))
                    : tr("The bids would add up to {}. Ask {} for another bid.", bid.cards, name(bid.who))};
    }
    Message operator()(const refusal::NotAskedToBid& silent) const {
        return {tr("{} does not bid in this round", name(silent.who))};
    }
    Message operator()(const refusal::BadCall& call) const {
        if (call.values.empty()) return {tr("These rules have no call {}", in_quotes(call.name))};
        return {tr("{} cannot call {} for {}", name(call.who), call.value, in_quotes(call.name)),
                tr("It can be {}.", numbers_in_words(call.values))};
    }
    Message operator()(const refusal::CallNotAllowed& refused) const {
        return {tr("{} may not call {}", name(refused.who), in_quotes(label_of(refused.call))),
                when_allowed_text(refused.call)};
    }
    Message operator()(const refusal::AlreadyOut& out) const {
        return {tr("{} went out in round {}", name(out.who), number_of(out.after))};
    }
    Message operator()(const refusal::EntryMissing& missing) const {
        switch (missing.what) {
            using enum refusal::EntryMissing::What;
            case trump: return {tr("Trump has not been entered"), tr("These rules need to know it.")};
            case dealer: return {tr("The dealer is not known"), tr("These rules need to know who dealt.")};
            case first_bidder: break;
        }
        return {tr("The first bidder is not known"), tr("These rules need to know who bid first.")};
    }
    Message operator()(const refusal::TricksUnaccounted& count) const {
        return {tr("That makes {} so far, not {}", tricks_text(count.counted), count.cards),
                tr("Space finishes the round only when the tricks that are left can fall just one way.")};
    }
    Message operator()(const refusal::UnknownSuit& suit) const {
        return {tr("{} is not a suit under these rules", in_quotes(suit.name))};
    }
    Message operator()(const refusal::TrumpIsRuled& /*ruled*/) const {
        return {tr("The rules set this round’s trump")};
    }
    Message operator()(const refusal::NoBonuses& /*none*/) const {
        return {tr("These rules have no bonus points")};
    }
    Message operator()(const refusal::NoForbiddenBid& /*none*/) const {
        return {tr("No bid is forbidden just now")};
    }
    Message operator()(const refusal::AlreadyInGame& twice) const {
        return {tr("{} is in this game already", name(twice.who))};
    }
    Message operator()(const refusal::NotSeated& absent) const {
        return {tr("{} is not at the table", name(absent.who))};
    }
    Message operator()(const refusal::NoRoundToCome& /*none*/) const {
        return {tr("No round is left to deal"), tr("Add one under Table, Rounds to come.")};
    }
    Message operator()(const refusal::AdjustmentPending& pending) const {
        return {tr("{} has a penalty or credit in this round", name(pending.who)),
                tr("It would be lost. Undo it, or play the round first.")};
    }
    Message operator()(const refusal::TargetReached& /*reached*/) const {
        return {tr("The game has been decided")};
    }
    Message operator()(const refusal::BadNote& /*note*/) const {
        return {tr("The note cannot be kept"),
                tr("A note is plain text of up to {} characters.", limits::note_length)};
    }
    Message operator()(const refusal::HookBroken& hook) const {
        return {tr("The bids add up to exactly {}", hook.cards),
                tr("The last to bid may not let that happen.")};
    }
    Message operator()(const refusal::Miscount& count) const {
        const std::string counted = tricks_text(count.counted);
        if (count.counted > count.cards)
            return {trn("That makes {1}, but there was only {0}", "That makes {1}, but there were only {0}",
                        count.cards, counted)};
        return {trn("That makes only {1}, but there was {0}", "That makes only {1}, but there were {0}",
                    count.cards, counted)};
    }
    Message operator()(const RulesProblem& problem) const {
        return {tr("The game cannot be played by these rules"), problem_text(problem)};
    }
};

}  // namespace

std::string Message::text() const {
    return joined({headline + '.', detail}, " ");
}

Message message_for(const Refusal& refusal, const std::vector<Player>& players) {
    return std::visit(RefusalWords{players}, refusal);
}

std::string foul_text(const Refusal& foul, const std::vector<Player>& players) {
    const auto* bid = std::get_if<refusal::ForbiddenBid>(&foul);
    if (bid == nullptr || !bid->line) return message_for(foul, players).headline;
    std::string reason = reason_of(*bid->line);
    if (reason.ends_with('.')) reason.pop_back();
    return tr("{} may not bid {}", RefusalWords{players}.name(bid->who), bid->bid) + ": " + reason;
}

Message message_for(const StoreError& error) {
    const std::string file = utf8_of(error.file());
    const std::string reason = error.what();
    switch (error.cause()) {
        using enum StoreError::Cause;
        case cannot_open:
            return {tr("The history cannot be opened"),
                    tr("Check that {} can be reached and written ({}).", file, reason)};
        case not_ours:
            return {tr("This file is not an Oh Hell history"),
                    tr("{} has been left untouched. Move it away, or name another file with --db.", file)};
        case newer:
            return {tr("This history is from a newer Oh Hell"),
                    tr("{} has been left untouched. Update the program to open it.", file)};
        case damaged:
            return {tr("The history is damaged"),
                    tr("{} has been left untouched ({}). “ohhell restore” puts a backup in its place.", file,
                       printable(tr_reason(reason)))};
        case damaged_game:
            return {tr("This game’s record is damaged"),
                    tr("It holds {}. The other games are not affected.", tr_reason(reason))};
        case newer_game:
            return {tr("This game is from a newer Oh Hell"),
                    tr("Update the program to open it. The other games are not affected.")};
        case read_only:
            return {tr("The history is read-only"),
                    tr("Allow writing to {} and its folder, then try again.", file)};
        case disk_full:
            return {tr("The disk is full"), tr("Make room on the disk that holds {}, then try again.", file)};
        case disk_failed:
            return {tr("The disk is full or failing"),
                    tr("Check the disk that holds {}, then try again.", file)};
        case busy:
            return {tr("The history is busy"),
                    tr("Another program is using {}. Try again in a moment.", file)};
        case stale:
            return {tr("Another window changed this game"),
                    tr("This is how it stands now. Enter it again if it is still needed.")};
        case stale_player:
            return {tr("This player has been changed elsewhere"), tr("Close this form and open it again.")};
        case no_such_game: break;
    }
    return {tr("There is no game {}", reason), tr("“ohhell history” lists the games in {}.", file)};
}

Message message_for(const FileError& error) {
    const std::string file = utf8_of(error.file());
    switch (error.cause()) {
        using enum FileError::Cause;
        case cannot_read: return {tr("Cannot read {}", file), std::string(error.what()) + '.'};
        case cannot_write: return {tr("Cannot write {}", file), std::string(error.what()) + '.'};
        case incomplete:
            return {tr("Cannot write {}", file),
                    joined({error.what(), tr("Check that there is room on its disk and in the temporary "
                                             "folder ({}).",
                                             temporary_folder_setting())},
                           ". ")};
        case not_a_file: return {tr("Cannot write {}", file), tr("It is a folder, a pipe or a device.")};
        case not_text:
            return {tr("{} is not a text file", file),
                    tr("Or its encoding is damaged. Save it as text in UTF-8.")};
        case not_xlsx:
            return {
                tr("{} is not a workbook that can be read", file),
                tr("Save it as .xlsx or .ods without a password, or as CSV ({}).", printable(error.what()))};
        case not_json: return {tr("{} is not valid JSON", file), printable(error.what(), 200) + '.'};
        case too_deep:
            return {tr("{} is nested too deeply", file), tr("The limit is {} levels.", limits::max_nesting)};
        case is_history: return {tr("{} is the history itself", file), tr("Give another name.")};
        case too_large: break;
    }
    constexpr std::size_t kilobyte = 1024;
    constexpr std::size_t gigabyte = kilobyte * kilobyte * kilobyte;
    const std::size_t limit = error.limit();
    return {tr("{} is too large", file), limit >= gigabyte ? tr("The limit is {} GB.", limit / gigabyte)
                                                           : tr("The limit is {} KB.", limit / kilobyte)};
}

Message message_for(NameProblem problem) {
    switch (problem) {
        case NameProblem::empty: return {tr("The name is empty")};
        case NameProblem::too_long:
            return {tr("The name is too long"), tr("The limit is {} characters.", limits::name_length)};
        case NameProblem::not_text: break;
    }
    return {tr("The name is not plain text"), tr("It holds a control character, or is not UTF-8.")};
}

Message message_for(NameProblem problem, int seat) {
    Message about_name = message_for(problem);
    about_name.headline = tr("{} for seat {}", about_name.headline, seat);
    return about_name;
}

}  // namespace ohhell
