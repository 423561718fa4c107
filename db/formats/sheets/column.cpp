#include "db/formats/sheets/column.hpp"

#include <algorithm>
#include <map>

#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

struct ColumnHeadings {
    Column column;
    /// In the form that text::skeleton() gives, with the least ambiguous first.
    std::string_view words;
};

constexpr auto heading_words = std::to_array<ColumnHeadings>(
    {{Column::game,
      "game gamenumber gameno gameid gamenr match spiel spielnr spielnummer partie partida juego spel potje"},
     {Column::date,
      "date gamedate dateplayed playedon playdate started datum spieldatum fecha day tag jour dia dag when "
      "year jahr annee ano jaar season saison temporada seizoen"},
     {Column::rules, "rules ruleset regeln regles reglas regels"},
     {Column::round,
      "round roundnumber roundno roundnr handnumber handno rnd rd runde rundennr manche ronda ronde tour "
      "hand "
      "deal donne mano no nr tours"},
     {Column::cards,
      "cards cardsdealt handsize numberofcards numcards noofcards cardcount cardsperplayer karten kartenzahl "
      "anzahlkarten cartes nombredecartes cartas kaarten aantalkaarten dealt"},
     {Column::trump, "trump trumps trumpsuit trumpf atout triunfo triunfos pinta troef suit"},
     {Column::dealer,
      "dealer isdealer geber kartengeber donneur repartidor dador reparte deler gever dealtby"},
     {Column::seat, "seat playerposition seatorder sitz sitzplatz siege asiento stoel zitplaats"},
     {Column::player, "player playername spieler spielername joueur jugador speler name nom nombre naam who"},
     {Column::bid,
      "bid bids tricksbid bidtricks ansage gebot vorhersage angesagt annonce contrat pari enchere apuesta "
      "apuestas pedidas pide bod bieding geboden voorspelling voorspeld gevraagd "
      "mise call called prediction predicted guess bet tipp wanted want contract estimate"},
     {Column::tricks,
      "tricks trickstaken trickswon tricksmade taken stiche plis plisfaits levees bazas bazasganadas slagen "
      "won took got actual gemacht faits realise hechas ganadas gehaald behaald made"},
     {Column::bonus, "bonus bonuspoints bonuspunkte bonificacion bonuspunten bonuses"},
     {Column::adjustment,
      "adjustment adjust ajustement ajuste korrektur anpassung correctie aanpassing adjustments ajustements "
      "ajustes korrekturen correcties adj correction corrections"},
     {Column::points, "points handscore roundscore roundpoints handpoints pts punkte puntos punten ptos pkt"},
     {Column::total,
      "total runningtotal running cumulative cumulativescore totalscore runningscore totalpoints finalscore "
      "gesamt gesamtpunkte summe cumul acumulado totaal stand cum runtotal punktestand spielstand sofar "
      "tussenstand zwischenstand"},
     {Column::uuid, "uuid"},
     {Column::status, "status"},
     {Column::foul, "foul"},
     {Column::note,
      "note notes comment comments notiz notizen bemerkung commentaire remarque nota notas opmerking notitie "
      "remark remarks bemerkungen commentaires remarques comentarios opmerkingen"},
     {Column::rules_toml, "rulestoml"},
     {Column::score, "score scores puntuacion punktzahl"}});

}  // namespace

bool is_among(std::string_view words, std::string_view word) {
    constexpr std::size_t longest = 40;
    if (word.size() > longest) return false;
    const std::string bare = text::skeleton(word);
    return !bare.empty() && (' ' + std::string(words) + ' ').find(' ' + bare + ' ') != std::string::npos;
}

std::optional<Heading> read_heading(std::string_view heading) {
    static const auto known = [] {
        std::map<std::string, Heading> all;
        for (const auto& [column, words] : heading_words) {
            int rank = 0;
            for (const std::string& word : text::split(words, ' ')) all[word] = {column, rank++};
        }
        return all;
    }();
    constexpr std::size_t longest = 120;
    if (heading.size() > longest || heading.ends_with('%')) return std::nullopt;
    const auto found = known.find(text::tidy(heading) == "#" ? "nr" : text::skeleton(heading));
    if (found == known.end()) return std::nullopt;
    return found->second;
}

std::vector<std::string> words_in_heading(std::string_view heading) {
    const auto is_in = [](char letter, char first, char last) { return letter >= first && letter <= last; };
    std::vector<std::string> words;
    std::string word;
    const auto end_word = [&] {
        if (std::string bare = text::skeleton(word); !bare.empty()) words.push_back(std::move(bare));
        word.clear();
    };
    char before = ' ';
    for (const char letter : heading) {
        const bool is_letter =
            is_in(letter, 'a', 'z') || is_in(letter, 'A', 'Z') || !is_in(letter, 0, '\x7F');
        if (!is_letter || (is_in(letter, 'A', 'Z') && is_in(before, 'a', 'z'))) end_word();
        if (is_letter) word += letter;
        before = letter;
    }
    end_word();
    return words;
}

bool is_sum_word(std::string_view word) {
    return word == "Σ" || is_subtotal_word(word) ||
           is_among(
               "total totals sum grandtotal final finalscore finalscores totalscore totalpoints overall "
               "summe alltime insgesamt summa totale result results ergebnis resultat resultado uitslag "
               "razem totalt "
               "gesamt endstand totaux somme suma totales totaal eindstand som",
               word);
}

bool is_subtotal_word(std::string_view word) {
    return is_among(
        "subtotal halfway halftime halbzeit mitemps sofar zwischensumme "
        "zwischenstand soustotal subtotaal tussenstand",
        word);
}

bool is_loss_word(std::string_view word) {
    return is_among("lost minus verloren moins perdu perdus menos perdidos", word);
}

bool is_penalty_word(std::string_view word) {
    return is_loss_word(word) ||
           is_among(
               "penalty penalties penaltypoints deduction renege revoke misdeal fine fines strafe "
               "strafpunkte minuspunkte abzug malus penalite penalizacion castigo straf strafpunten",
               word);
}

bool is_minus_sign(std::string_view heading) {
    return std::ranges::count(dashes, heading) > 0 || heading == "−";
}

bool heads_penalties(const std::string& heading) {
    if (is_minus_sign(heading)) return true;
    // "Tricks lost" and "Plus/minus" count tricks.
    return std::ranges::any_of(words_in_heading(heading), [](const std::string& word) {
        return is_penalty_word(word) && !is_loss_word(word);
    });
}

bool heads_extra_points(const std::string& heading) {
    if (is_minus_sign(heading)) return true;
    std::vector<std::string> words = words_in_heading(heading);
    words.push_back(heading);
    return std::ranges::any_of(words, [](const std::string& word) {
        const std::optional<Heading> role = read_heading(word);
        return is_penalty_word(word) || is_among("extra extras", word) ||
               (role && (role->column == Column::bonus || role->column == Column::adjustment));
    });
}

bool heads_a_changed_bid(std::string_view heading) {
    if (read_heading(heading) || heading.ends_with('%')) return false;
    const std::vector<std::string> words = words_in_heading(heading);
    const auto says_bid = [](const std::string& word) {
        const std::optional<Heading> role = read_heading(word);
        return role && role->column == Column::bid;
    };
    if (is_among("changed changedto rebid", heading) || (words.size() == 1 && says_bid(words.front())))
        return true;

    // Goes by the letters, since "ADJUSTEDBID" does not show where its words end.
    const std::string letters = text::skeleton(heading);
    const auto says_changed = [&](std::string_view change) {
        const std::size_t start = letters.find(change);
        if (start == std::string::npos) return false;
        return std::ranges::any_of(words, says_bid) ||
               says_bid(std::string(letters).erase(start, change.size()));
    };
    return std::ranges::any_of(
        std::array{"adjusted", "changed", "revised", "corrected", "final", "new", "second"}, says_changed);
}

bool is_average_word(std::string_view word) {
    return is_among("average avg schnitt durchschnitt moyenne media promedio gemiddeld gemiddelde", word);
}

bool is_winner_word(std::string_view word) {
    return is_among("winner sieger gewinner gagnant vainqueur ganador winnaar", word);
}

bool is_rank_word(std::string_view word) {
    return is_winner_word(word) || is_among(
                                       "rank ranking rang place platz platzierung plaats position positie "
                                       "pos posicion puesto classement",
                                       word);
}

bool heads_standings(std::string_view heading) {
    return std::ranges::any_of(words_in_heading(heading),
                               [](const std::string& word) { return is_rank_word(word) || word == "wins"; });
}

bool has_name_in_it(std::string_view heading, std::string_view name) {
    if (heading == name) return true;
    const std::vector<std::string> words = words_in_heading(heading);
    return !std::ranges::search(words, words_in_heading(name)).empty();
}

bool is_word_for_rounds(std::string_view word) {
    return is_among("rounds runden manches rondas rondes", word);
}

bool is_aside_word(std::string_view heading) {
    const auto is_aside = [](std::string_view word) {
        return is_rank_word(word) || is_average_word(word) || is_word_for_rounds(word) ||
               is_among(
                   "location where ort lieu lugar duration minutes time dauer duree duracion duur players "
                   "check checksum diff difference overunder overbid underbid wins id month "
                   "games hands decks spieleranzahl joueurs jugadores spelers number count stake "
                   "behind lead margin modified highest vorsprung abstand "
                   "ruckstand ecart verschil voorsprong achterstand diferencia ventaja hoogste laagste "
                   "bestwert uberunter misses length lowest forbidden verboten interdit "
                   "prohibido verboden inzet einsatz enjeu mins minuten durata anzahl aantal "
                   "hochste hochster hogsta giocatori spelare omgangar unnamed undealt",
                   word);
    };
    const std::vector<std::string> words = words_in_heading(heading.substr(0, limits::sentence_length));
    constexpr std::size_t most_words = 4;
    if (words.size() > most_words) return false;
    // "Made %" and "+/-" are nobody's names.
    if (heading.ends_with('%')) return true;
    if (heading.find_first_not_of("+-/=%<>± ") == std::string_view::npos) return !heading.empty();
    // These are headings by themselves, and make one of "High score" or "Total bids".
    constexpr std::string_view in_phrases = "cards score scores points total bids tricks round game date";
    // In a phrase, "mean" may be part of a nickname.
    return is_aside(heading) || is_among("mean", heading) ||
           std::ranges::any_of(words, [&](const std::string& word) {
               return is_aside(word) || (words.size() > 1 && is_among(in_phrases, word));
           });
}

bool may_be_aside_word(std::string_view heading) {
    return is_among(
        "over under half mani left pot start end day week table high low best worst spread range gap leader "
        "top ante chips tid record played beste meilleur mejor",
        heading);
}

bool heads_a_statistic(std::string_view heading) {
    return std::ranges::any_of(words_in_heading(heading), [](const std::string& word) {
        return is_among(
            "average avg schnitt moyenne media gemiddelde streak rating elo id exact hits diff difference "
            "gap ecart verschil diferencia abstand behind age "
            "winnings",
            word);
    });
}

bool is_a_word_for_figures(std::string_view word) {
    return read_heading(word) || is_sum_word(word) || is_aside_word(word) || may_be_aside_word(word) ||
           heads_a_statistic(word) ||
           is_among(
               "miss missed hit victoires victorias overwinningen rate gewonnen richtig falsch goed fout "
               "reussis gagnes aciertos per trick of "
               "played owes previous last verfehlt rates fallos "
               "gemist",
               word);
}

bool may_head_any_number(std::string_view heading) {
    return heading == "#" || is_among("no nr", heading);
}

bool is_absence_word(std::string_view word) {
    return is_among(
               "x dnp dns abs absent absente away out satout didnotplay notthere ill sick "
               "fehlt abwesend abw krank nichtdabei nichtda nichtgespielt nt "
               "malade pasla pasjoue ausente nojugo nj enfermo enferma "
               "afwezig afw nvt ziek nietgespeeld",
               word) ||
           word == "/";
}

bool may_head_yes_or_no(std::string_view heading) {
    return is_among("made won got gemacht faits realise hechas ganadas gehaald behaald", heading);
}

std::string suit_in_english(const std::string& word) {
    for (const auto& [english, others] :
         {std::pair{"spades", "pik laub grun pique piques picas espadas schoppen"},
          {"hearts", "herz coeur cœur coeurs corazones copas harten"},
          {"diamonds", "karo schellen carreau carreaux diamantes oros ruiten"},
          {"clubs", "kreuz eichel treff trefle trefles treboles bastos klaveren"},
          {"none", "ohne keintrumpf ohnetrumpf sansatout sans sa sintriunfo geen zondertroef geentroef"}}) {
        if (is_among(others, word)) return english;
    }
    return word;
}

}  // namespace ohhell
