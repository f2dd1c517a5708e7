//! Which language the command speaks, and that nothing in English is left in its Chinese.

use crate::common;

/// Standard output and standard error together, on pipes, on a Chinese system.
fn run(line: &str, variable: &str, input: &str) -> String {
    let mut command = common::command(&Vec::from_iter(line.split_whitespace()));
    let (_, output, errors) =
        common::finish(command.env("LC_ALL", "zh_CN.UTF-8").env("GRIDSOLVE_LANG", variable), input);
    output + &errors
}

#[test]
fn the_flag_beats_the_variable_and_a_pipe_ignores_the_system() {
    for (line, variable, start) in [
        ("stake generate --size 3 --empty 1", "", "seed: "),
        ("stake generate --size 3 --empty 1", "zh_CN.UTF-8", "种子："),
        ("stake generate --size 3 --empty 1 --lang en", "zh", "seed: "),
        ("--lang=zh stake generate --size 3 --empty 1", "en", "种子："),
        ("stake generate --help --lang zh", "", "用法: "),
        ("stake generate --help", "", "Usage: "),
    ] {
        let text = run(line, variable, "");
        assert!(text.lines().any(|line| line.starts_with(start)), "{line}: {text}");
    }
}

#[test]
fn help_has_no_english_of_clap() {
    let mut commands = vec![String::new()];
    for game in ["mayan", "stake"] {
        commands.extend(common::verbs(game).iter().map(|verb| format!("{game} {verb}")));
    }
    commands.extend(common::verbs(""));
    for command in commands {
        for flag in ["-h", "--help"] {
            let help = run(&format!("{command} {flag}"), "zh", "");
            let english =
                ["Usage", "Commands", "Arguments", "Options", "Print", "[default", "[env", "ossible", "help-"];
            assert!(!english.iter().any(|word| help.contains(word)), "{help}");
            let headings = ["用法:", "\n命令:", "\n参数:", "\n选项:"].map(|heading| help.find(heading));
            assert!(headings[0].is_some() && headings.iter().flatten().is_sorted(), "{help}");
        }
    }
}

#[test]
fn usage_errors_are_in_chinese() {
    for (line, expected) in [
        ("mayan slove", "错误：没有 'slove' 这个命令\n\n  提示：是不是想用 'solve'？\n\n用 '--help'"),
        ("mayan solve --shortset", "错误：无法识别参数 '--shortset'\n\n  提示：是不是想用 '--shortest'？"),
        ("mayan solve --threads 300", "错误：'--threads <N>' 的值 '300' 无效：应为 1 到 256 之间的整数\n"),
        ("mayan generate --moves x", "错误：'--moves <N>' 的值 'x' 无效：应为允许范围内的整数\n"),
        ("mayan solve --memory x", "错误：'--memory <SIZE>' 的值 'x' 无效：应为 512K、64M 或 4G 这样的大小\n"),
        ("mayan solve --input x", "错误：'--input <FORMAT>' 的值 'x' 无效\n  [可选值：judge, picture]\n"),
        ("mayan solve --any --shortest", "错误：参数 '--any' 不能与 '--shortest' 同时使用\n"),
        ("mayan solve --any --any", "错误：参数 '--any' 不能重复使用\n"),
        ("mayan generate", "错误：缺少必需的参数：--moves <N>\n"),
        ("mayan generate --moves", "错误：'--moves <N>' 需要一个值\n"),
    ] {
        let text = run(line, "zh", "");
        assert!(text.starts_with(expected), "{line}: {text}");
    }
}

#[test]
fn answers_for_people_are_in_chinese_and_answers_for_programs_are_not() {
    let level = "moves: 1\naa.a.\n";
    let position = "0..\n";
    for (line, input, expected) in [
        ("mayan solve", level, "1 步过关。\n  1. (3,0) 向左\n"),
        ("mayan solve --steps", level, "\n        移动             消 3 块            清空\n"),
        ("mayan hint", level, "走 (3,0) 向左：这是 1 步中的第 1 步。\n"),
        ("mayan analyze", level, "最短解的个数：1（唯一）\n"),
        ("mayan replay --moves （3，0）向右", level, "第 1 步之后无法过关"),
        ("mayan replay --moves 2,0,l", level, "错误：<stdin>:1:1: 第 1 步 (2,0) 向左在这个棋盘上不合法：那里没有方块"),
        ("mayan show --svg", level, ">Mayan，恰好 1 步<"),
        ("mayan solve no-such-file", "", "错误：无法打开 no-such-file：文件或目录不存在\n"),
        ("mayan solve --bottom-up", "moves: 1\naa...\n.a...\n", "(1,0) 向右"),
        ("stake solve", position, "轮到玩家 1。最佳落子：(0,1)，分差 0（平局）。\n"),
        ("stake analyze", position, "双方最优着法：(0,1) (0,2)\n"),
        ("stake play", position, "已证明是最佳落子。分差：0。\n"),
        ("stake play --level 2", position, "（未经证明）。\n"),
        ("stake show", position, "比分 1 比 0，轮到玩家 1。"),
        ("stake solve --json", position, "{\"status\":\"solved\",\"move\":[0,1],\"margin\":0}\n"),
        ("stake solve --at-least 1", "1\n.\n0\n", "yes (0,0)\n"),
        ("mayan solve", "1\n1 0\n0\n0\n0\n0\n", "-1\n"),
    ] {
        let text = run(line, "zh", input);
        assert!(text.contains(expected), "{line}: {text}");
    }
}
