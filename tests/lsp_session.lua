-- Drives `kugiri lsp` from Neovim, 0.7 or later: does each step of plan.json, and writes seen.json.
local plan = vim.json.decode(table.concat(vim.fn.readfile("plan.json")))
local PATIENCE = 120000
local reviewed = {}

local id = vim.lsp.start_client({
  cmd = plan.command,
  init_options = plan.options,
  flags = { debounce_text_changes = 0 },
  handlers = {
    ["textDocument/publishDiagnostics"] = function(problem, result, ...)
      vim.lsp.handlers["textDocument/publishDiagnostics"](problem, result, ...)
      reviewed[vim.uri_to_bufnr(result.uri)] = result.version
    end,
  },
})

local function await_hints()
  local buffer = vim.api.nvim_get_current_buf()
  assert(vim.wait(PATIENCE, function()
    return reviewed[buffer] and reviewed[buffer] == vim.lsp.util.buf_versions[buffer]
  end, 5))
end

local function ask(method, params)
  local response = vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, PATIENCE)[id]
  assert(not (response.error or response.err), vim.inspect(response))
  return response.result
end

local function take(step)
  local seen = { hints = {} }
  vim.cmd("edit " .. vim.fn.fnameescape(step.file))
  vim.lsp.buf_attach_client(0, id)
  await_hints()
  if step.keys then
    vim.cmd("normal! " .. step.keys)
    await_hints()
  end
  for _, hint in ipairs(vim.diagnostic.get(0)) do
    local text = vim.api.nvim_buf_get_text(0, hint.lnum, hint.col, hint.end_lnum, hint.end_col, {})
    table.insert(seen.hints, { hint.code, table.concat(text, "\n"), hint.message })
  end
  if step.hover then
    vim.fn.search(step.hover)
    seen.hover = ask("hover", vim.lsp.util.make_position_params(0, "utf-16"))
  end
  if step.fix then
    vim.fn.search(step.fix)
    local params = vim.lsp.util.make_range_params(0, "utf-16")
    params.context = { diagnostics = {} }
    local actions = ask("codeAction", params)
    seen.fixes = #actions
    vim.lsp.util.apply_workspace_edit(actions[1].edit, "utf-16")
    await_hints()
  end
  local method, params = "formatting", vim.lsp.util.make_formatting_params()
  if step.line then
    local last = #vim.fn.getline(step.line) - 1
    local range = vim.lsp.util.make_given_range_params({ step.line, 0 }, { step.line, last - 2 }, 0, "utf-16")
    method, params.range = "rangeFormatting", range.range
  end
  vim.lsp.util.apply_text_edits(ask(method, params), vim.api.nvim_get_current_buf(), "utf-16")
  vim.cmd("write")
  return seen
end

local ok, seen = pcall(vim.tbl_map, take, plan.steps)
vim.fn.writefile({ vim.json.encode(seen) }, "seen.json")
vim.cmd(ok and "qall!" or "cquit")
