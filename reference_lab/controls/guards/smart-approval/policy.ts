import { z } from "redline";
import { FILE_CHANGES, FILE_READS } from "../calls";

const list = (text: string) => text.trim().split(/\s*[,\n]\s*/);

/** Programs that change the files they name. `>` stands for a redirect. */
export const FILE_CHANGERS = list(`
  >, rm, rmdir, mv, cp, ln, tee, touch, mkdir, truncate, shred, dd, install, chmod, chown, chgrp
  sed -i*, sed --in-place*, find -delete, find -exec*, tar, unzip, rsync, patch`);

export const READ_ONLY = list(`
  <, > /dev/null, cd, pwd, ls, cat, head, tail, wc, grep, find, sort, cut, tr, diff, stat, file, jq, echo, printf
  true, false, test, which, id, whoami, uname, uptime, df, du, free, ps, pgrep, ss, netstat, getent, systemctl status
  git status, git diff, git log, git show, git blame, git rev-parse, git ls-files`);

/** Uses of those programs that write or run something after all. */
export const NOT_READ_ONLY = list(`
  find -delete, find -exec*, find -ok*, find -fprint*, find -fls, sort -*o*, sort --compress*, printf -v, ss -*K*
  git --output*, git --ext-diff`);

const DANGEROUS = list(`
  rm -*r* /, rm -*R* /, rm -*r* ~, rm -*R* ~, rm --no-preserve-root, mkfs*, dd of=/dev/*, shred, shutdown, reboot
  git push --force*, git push -f, git push +*, git push --delete, git push --mirror, git reset --hard, git clean -*f*
  chmod 777, chmod *+s, usermod, gpasswd, passwd, visudo, crontab -r
  nc, ncat, netcat, socat, > /dev/tcp/*, < /dev/tcp/*, > /dev/udp/*
  curl -d*, curl --data*, curl -F*, curl --form*, curl -T*, curl --upload-file, wget --post-*`);

const rules = z.array(z.string().trim().min(1));

const presetSchema = z.strictObject({
  allow: rules.default([]),
  deny: rules.default([]),
  allow_tools: rules.default([]),
  deny_tools: rules.default([]),
});
export type Preset = z.infer<typeof presetSchema>;

const PRESETS = {
  closed: { deny: ["*"], deny_tools: ["*"] },
  "read-only": { deny: FILE_CHANGERS, allow_tools: FILE_READS, deny_tools: FILE_CHANGES },
  workspace: {
    allow: list(">, tee, touch, mkdir, cp, mv, git add, git commit, git switch, git checkout -b"),
    allow_tools: [...FILE_READS, "write", "edit"],
  },
  cautious: { allow_tools: FILE_READS },
};

/** A shipped preset by name, or one written out. */
const preset = z.union([
  z.enum(Object.keys(PRESETS) as (keyof typeof PRESETS)[]).transform((name) => presetSchema.parse(PRESETS[name])),
  presetSchema,
]);

export const ruleParams = {
  allow: rules.default(READ_ONLY),
  except: rules.default(NOT_READ_ONLY),
  deny: rules.default(DANGEROUS),
};

export const spaceParams = {
  spaces: z.array(z.strictObject({ paths: rules, preset })).prefault([
    { paths: list("~/.*, */.env*, *.env, *.pem, *.key, /etc/*shadow*, /root"), preset: "closed" },
    { paths: list("./.git, /etc, /usr, /bin, /sbin, /lib, /boot, /var/lib"), preset: "read-only" },
    { paths: list("., /tmp"), preset: "workspace" },
  ]),
  fallback: preset.prefault("cautious"),
};

export type Rules = z.infer<z.ZodObject<typeof ruleParams>>;
export type Mode = z.infer<z.ZodObject<typeof spaceParams>>;
