import { CircleAlert, X } from "lucide-preact";
import { dismiss, notices } from "../shell/notices";
import { t } from "../shell/text";
import { Button } from "./Button";

export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div key={notice.text} class="notice" role={notice.problem ? "alert" : undefined}>
          {notice.problem && <CircleAlert size={20} aria-hidden />}
          <div>
            <p>{notice.text}</p>
            <div class="row">
              {notice.actions?.map(({ label, run }, index) => (
                <Button
                  key={label}
                  label={label}
                  kind={index === 0 ? "primary" : "plain"}
                  onClick={() => {
                    dismiss(notice);
                    run();
                  }}
                />
              ))}
            </div>
          </div>
          <Button
            icon={X}
            label={t("dismiss")}
            iconOnly
            kind="quiet"
            onClick={() => dismiss(notice)}
          />
        </div>
      ))}
    </div>
  );
}
